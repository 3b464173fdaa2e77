import { clsx } from 'clsx';
import Monitor from 'lucide-react/icons/monitor';
import Moon from 'lucide-react/icons/moon';
import Sun from 'lucide-react/icons/sun';
import { formatLabel, nextColorModeChoice } from '../../model/index.ts';
import { iconButton } from '../../primitives/shared.css.ts';
import { useEnvironment } from '../../provider/context.ts';
import { useColorMode } from '../../provider/useColorMode.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import * as styles from './ColorModeToggle.css.ts';

const CHOICES = {
  system: { Icon: Monitor, label: 'colorModeSystem' },
  light: { Icon: Sun, label: 'colorModeLight' },
  dark: { Icon: Moon, label: 'colorModeDark' },
} as const;

/** Steps through the colour modes that the site offers. */
export function ColorModeToggle() {
  const { site, labels } = useEnvironment();
  const { choice, setChoice } = useColorMode();
  const hydrated = useHydrated();
  if (site.colorMode?.disableSwitch) return null;
  const label = formatLabel(labels.colorModeToggle, { mode: labels[CHOICES[choice].label] });
  const icons = hydrated ? [choice] : (['system', 'light', 'dark'] as const);
  return (
    <button
      type="button"
      className={clsx('lectern-color-mode-toggle', iconButton, styles.toggle)}
      aria-label={label}
      title={label}
      onClick={() => setChoice(nextColorModeChoice(choice, site.colorMode))}
    >
      {icons.map((name) => {
        const { Icon } = CHOICES[name];
        const className = hydrated ? undefined : styles.beforeHydration[name];
        return <Icon key={name} className={className} size={16} strokeWidth={1.75} />;
      })}
    </button>
  );
}
