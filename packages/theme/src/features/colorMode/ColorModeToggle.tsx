import { clsx } from 'clsx';
import { formatLabel, nextColorModeChoice } from '../../model/index.ts';
import { iconButton } from '../../primitives/shared.css.ts';
import { useEnvironment } from '../../provider/context.ts';
import { useColorMode } from '../../provider/useColorMode.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import * as styles from './ColorModeToggle.css.ts';

const CHOICE_LABELS = { system: 'colorModeSystem', light: 'colorModeLight', dark: 'colorModeDark' } as const;

/** Steps through the colour modes that the site offers. */
export function ColorModeToggle() {
  const { site, labels } = useEnvironment();
  const { choice, setChoice } = useColorMode();
  const hydrated = useHydrated();
  if (site.colorMode?.disableSwitch) return null;
  const label = formatLabel(labels.colorModeToggle, { mode: labels[CHOICE_LABELS[choice]] });
  return (
    <button
      type="button"
      className={clsx(styles.toggle, iconButton)}
      data-choice={hydrated ? choice : undefined}
      aria-label={label}
      title={label}
      onClick={() => setChoice(nextColorModeChoice(choice, site.colorMode))}
    />
  );
}
