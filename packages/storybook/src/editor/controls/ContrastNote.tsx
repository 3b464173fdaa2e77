import type { ContrastPair } from '@lectern/theme/design';
import { colorName } from '../colorNames.ts';
import { useEditing } from '../context.ts';
import { withValue } from '../edits.ts';

export const ratioOf = ({ ratio }: ContrastPair) => `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1`;

export function Sample({ color, background }: { color: string; background: string }) {
  // A picture, since its contrast may be too low for text.
  return (
    <svg className="sample" viewBox="0 0 28 22" style={{ background }} aria-hidden>
      <path
        d="M4.5 16 9 6l4.5 10M6 13h6m11-3v6m0-3a3 3 0 1 0 0 .01"
        fill="none"
        stroke={color}
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** A pair of colours that fails, with the nearest colour that passes. */
export function ContrastNote({ pair }: { pair: ContrastPair }) {
  const { brand, compiled, editor } = useEditing();
  const { mode, name, color, background, backgroundName, required, nearest } = pair;
  const isOnSite = compiled.contrast.failures.includes(pair);
  const canFix = isOnSite && nearest && !name.startsWith('code.');
  return (
    <div className="contrast-note" data-failing={isOnSite || undefined}>
      <span className="samples">
        <Sample color={color} background={background} />
        {nearest && <Sample color={nearest} background={background} />}
      </span>
      <p>
        <strong>
          {colorName(name)} on {colorName(backgroundName).toLowerCase()}
        </strong>{' '}
        has {ratioOf(pair)} in {mode} mode, and needs {required}:1.{' '}
        {!nearest && 'No shade of it passes on every background, so change the backgrounds.'}
        {nearest &&
          (isOnSite ? 'The nearest colour that passes is ' : 'Pages use the nearest colour that passes, ')}
        {nearest && <code>{nearest}</code>}
        {nearest && '.'}
      </p>
      {canFix && (
        <button
          type="button"
          onClick={() => editor.edit(withValue(brand, `colors.${mode}.${name}`, nearest))}
        >
          Use it
        </button>
      )}
    </div>
  );
}
