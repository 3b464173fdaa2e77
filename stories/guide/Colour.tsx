import { backgrounds, darkColors, lightColors, variableName, type Palette } from '@lectern/theme/design';
import { wcagContrast } from 'culori';
import { GuidePage, TokenTable } from './GuidePage.tsx';

type Token = keyof Palette;

const uses: Record<Token, string> = {
  canvas: 'The page',
  surface: 'Code, search field',
  raised: 'Menus, dialogs',
  fill: 'Hover, chips',
  border: 'Hairlines; decorative only',
  borderControl: 'Edges of inputs',
  heading: 'Headings, bold',
  text: 'Body text',
  muted: 'Captions, comments',
  accent: 'Links, focus, functions',
  accentSoft: 'Current row, icon tiles',
  accentHover: 'Hovered links',
  onAccent: 'Text on a filled button',
  info: 'Info, the edge of a marked line',
  infoSoft: 'Behind info and marked lines',
  success: 'Tips, strings',
  successSoft: 'Behind success',
  warning: 'Warnings, numbers',
  warningSoft: 'Behind warning',
  danger: 'Danger, errors',
  dangerSoft: 'Behind danger',
  special: 'Beta, keywords',
  specialSoft: 'Behind special',
};

const isGround = (name: string) => name === 'border' || backgrounds.some((ground) => ground === name);
const usesWhere = (wanted: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(uses).filter(([name]) => wanted(name)));

/** The lowest contrast that a colour has on anything it may stand on, rounded down. */
function worstContrast(palette: Palette, token: Token): string {
  const grounds = token === 'onAccent' ? (['accent'] as const) : backgrounds;
  const worst = Math.min(...grounds.map((ground) => wcagContrast(palette[token], palette[ground])));
  return `${(Math.floor(worst * 10) / 10).toFixed(1)}:1`;
}

function Swatch({ color }: { color: string }) {
  return (
    <span className="guide-value">
      <span className="guide-swatch" style={{ background: color }} />
      {color}
    </span>
  );
}

function ColourCells({ token }: { token: Token }) {
  return (
    <>
      <td>
        <code>{variableName('color', token)}</code>
      </td>
      <td>{uses[token]}</td>
      {[lightColors, darkColors].map((palette) => (
        <td key={palette.canvas} className="guide-value">
          <Swatch color={palette[token]} />
          {!isGround(token) && (
            <>
              {' '}
              · <strong>{worstContrast(palette, token)}</strong>
            </>
          )}
        </td>
      ))}
    </>
  );
}

export function Colour() {
  const table = {
    columns: ['Variable', 'Use', 'Light', 'Dark'],
    cells: (name: string) => <ColourCells token={name as Token} />,
  };
  return (
    <GuidePage title="Colour">
      <p>
        Colours are named for their role, and each has a value for light and for dark. Syntax highlighting
        reuses them.
      </p>
      <h2>Text and edges</h2>
      <p>
        The ratio is the lowest WCAG 2 contrast on any of the {backgrounds.length} backgrounds. AA asks 4.5:1
        of text and 3:1 of a control's edge.
      </p>
      <TokenTable {...table} tokens={usesWhere((name) => !isGround(name))} />
      <h2>Backgrounds and hairlines</h2>
      <TokenTable {...table} tokens={usesWhere(isGround)} />
    </GuidePage>
  );
}
