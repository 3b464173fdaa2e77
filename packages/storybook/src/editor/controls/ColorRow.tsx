import type { ContrastPair, Mode, ModeColor } from '@lectern/theme/design';
import RotateCcw from 'lucide-react/icons/rotate-ccw';
import type { ReactNode } from 'react';
import { MODES } from '../../brand/modes.ts';
import { useEditing } from '../context.ts';
import { valueAt, withModeColor } from '../edits.ts';
import { ColorField } from './ColorField.tsx';
import { ContrastNote } from './ContrastNote.tsx';
import { typedColor } from './typedColor.ts';

export function ColorRows({ children }: { children: ReactNode }) {
  return (
    <div className="color-rows">
      <div className="color-row hint" aria-hidden>
        <span />
        <span>Light</span>
        <span>Dark</span>
      </div>
      {children}
    </div>
  );
}

interface ColorRowProps {
  label: string;
  /** The brand's own colours. */
  own: Partial<Record<Mode, string>>;
  /** What each mode has where the brand sets nothing. */
  defaultIn: (mode: Mode) => string;
  pairs?: ContrastPair[];
  onChange: (mode: Mode, hex: string) => void;
  onReset: () => void;
}

/** One colour, in light and in dark mode. */
export function ColorRow({ label, own, defaultIn, pairs = [], onChange, onReset }: ColorRowProps) {
  return (
    <>
      <div className="color-row">
        <span>{label}</span>
        {MODES.map((mode) => (
          <ColorField
            key={mode}
            label={`${label}, ${mode}`}
            value={own[mode] ?? defaultIn(mode)}
            isOwn={own[mode] !== undefined}
            onChange={(hex) => onChange(mode, hex)}
          />
        ))}
        <button
          type="button"
          className="icon"
          aria-label={`Reset ${label}`}
          title="Reset"
          aria-disabled={!own.light && !own.dark}
          onClick={() => (own.light ?? own.dark) && onReset()}
        >
          <RotateCcw size={14} />
        </button>
      </div>
      {pairs.map((pair) => (
        <ContrastNote key={pair.mode} pair={pair} />
      ))}
    </>
  );
}

interface BrandColorRowProps extends Pick<ColorRowProps, 'label' | 'defaultIn'> {
  /** A key of the brand that takes one colour, or one for each mode. */
  path: string;
  /** Its name in the contrast report. */
  name?: string;
}

export function BrandColorRow({ path, name, ...props }: BrandColorRowProps) {
  const { brand, compiled, set } = useEditing();
  const given = valueAt(brand, path) as ModeColor | undefined;
  // A name such as `sage` is no colour.
  const own = typeof given === 'object' ? given : { light: given && typedColor(given) };
  return (
    <ColorRow
      {...props}
      own={own}
      pairs={compiled.contrast.adjustments.filter((pair) => pair.name === name)}
      onChange={(mode, hex) =>
        set(path, withModeColor(given, mode, hex, own.light ?? props.defaultIn('light')))
      }
      onReset={() => set(path, undefined)}
    />
  );
}
