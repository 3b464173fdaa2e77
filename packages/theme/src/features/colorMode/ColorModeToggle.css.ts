import Monitor from 'lucide-react/icons/monitor';
import Moon from 'lucide-react/icons/moon';
import Sun from 'lucide-react/icons/sun';
import { media } from '../../tokens/scales.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';

export const toggle = part('color-mode-toggle');

partStyle(`button.${toggle}`, { '@media': { [media.noScript]: { display: 'none' } } });
partStyle(`.${toggle}::before`, iconMask(Monitor));

// Until React knows the stored choice, the boot script's attribute picks the icon.
for (const [choice, icon] of Object.entries({ light: Sun, dark: Moon }))
  partStyle(
    `.${toggle}:is([data-choice="${choice}"], [data-theme-choice="${choice}"] :not([data-choice]))::before`,
    { maskImage: iconImage(icon) },
  );
