import { syntaxClasses } from '../../model/content.ts';
import { byMode, colorIn, modeOf, readableOn, toHex, type Mode, type ModeColor } from '../color.ts';
import { COLORED_CODE } from '../coloredCode.ts';
import { cssRule, inLayer, LAYER_ORDER, modeCss, type Declarations } from '../modeCss.ts';
import type { Palette } from '../palette.ts';
import { toneSeed } from '../tone.ts';
import { variableName } from '../variableName.ts';
import type { CodeColors, SyntaxName } from './brand.ts';
import { TEXT_GRAYS, TONES } from './brandColors.ts';

/** The token that each kind of syntax takes, unless the brand gives it a colour. */
export const SYNTAX_TOKENS: Record<SyntaxName, keyof Palette> = {
  keyword: 'special',
  string: 'success',
  number: 'warning',
  function: 'accent',
  comment: 'muted',
};

/** The block itself, and its marked, added and removed lines. */
export const CODE_BACKGROUNDS = ['surface', 'infoSoft', 'successSoft', 'warningSoft', 'dangerSoft'] as const;

/** The colours inside a code block. */
export interface CodePalette extends Palette, Record<SyntaxName, string> {
  scheme: Mode;
}

const syntaxNames = Object.keys(SYNTAX_TOKENS) as SyntaxName[];

/** The colours of text that a brand's `codeColors` may set. */
export const CODE_COLOR_NAMES = ['text', ...syntaxNames] as const;

/** The block's own background, where the brand gives it one in this mode. */
function backgroundIn(mode: Mode, background: ModeColor | undefined, pages: Record<Mode, Palette>) {
  if (background === undefined || background === 'page') return undefined;
  if (background === 'dark') return pages.dark.surface;
  const color = toHex(colorIn(mode, background));
  // One pale colour is meant for light mode. It would glare on a dark page.
  return typeof background === 'string' && mode === 'dark' && modeOf(color) === 'light' ? undefined : color;
}

export function codePalette(code: CodeColors, mode: Mode, pages: Record<Mode, Palette>): CodePalette {
  const background = backgroundIn(mode, code.background, pages);
  const scheme = background ? modeOf(background) : mode;
  const palette = { ...pages[scheme], surface: background ?? pages[scheme].surface };
  const inLightMode = backgroundIn('light', code.background, pages) ?? pages.light.surface;
  const backgrounds = CODE_BACKGROUNDS.map((name) => palette[name]);

  function fit(usual: string, own?: ModeColor): string {
    // One colour that was chosen for a light background needs a lighter shade on a dark one.
    const isForLight = typeof own === 'string' && modeOf(inLightMode) === 'light';
    const seed = isForLight ? toneSeed(own, scheme) : colorIn(mode, own ?? usual);
    return toHex(readableOn(backgrounds, seed, scheme));
  }
  for (const token of [...TEXT_GRAYS, ...TONES])
    palette[token] = fit(palette[token], token === 'text' ? code.text : undefined);
  const syntax = syntaxNames.map((name) => [name, fit(palette[SYNTAX_TOKENS[name]], code[name])]);
  return { ...palette, ...(Object.fromEntries(syntax) as Record<SyntaxName, string>), scheme };
}

// Tabs that hold only code draw the frame and the header of their blocks.
const CODE_TABS =
  '.lectern-tabs:has(>.lectern-tab-panel>.lectern-code-block):not(:has(>.lectern-tab-panel>:not(.lectern-code-block:only-child)))';

/** Gives code blocks whichever of their colours differ from the page's. On paper they keep the page's. */
export function codeCss(code: Record<Mode, CodePalette>, pages: Record<Mode, Palette>): string {
  const differs = (name: keyof CodePalette, token: keyof Palette, from: Record<Mode, Palette>) =>
    code.light[name] !== from.light[token] || code.dark[name] !== from.dark[token];
  const tokens = (Object.keys(pages.light) as (keyof Palette)[]).filter((name) => differs(name, name, pages));
  const syntax = syntaxNames.filter((name) => differs(name, SYNTAX_TOKENS[name], code));
  const scheme = code.light.scheme === 'light' && code.dark.scheme === 'dark' ? [] : (['scheme'] as const);

  // Through variables, so that a block follows the nearest `data-theme`.
  const own = (name: string) => variableName('code', name);
  const variables = byMode((mode) =>
    Object.fromEntries([...tokens, ...syntax, ...scheme].map((name) => [own(name), code[mode][name]])),
  );
  const block: Declarations = Object.fromEntries([
    ...tokens.map((name) => [variableName('color', name), `var(${own(name)})`]),
    ...scheme.map((name) => ['color-scheme', `var(${own(name)})`]),
  ]);
  const rules = [
    cssRule(`${COLORED_CODE},.lectern-code-panel,${CODE_TABS}`, block),
    ...syntax.map((name) =>
      cssRule(`:where(${COLORED_CODE}) pre.lectern-code .${syntaxClasses[name]}`, {
        color: `var(${own(name)})`,
      }),
    ),
  ].join('');
  if (!rules) return '';
  return (
    LAYER_ORDER + inLayer('tokens', modeCss(variables)) + inLayer('components', `@media screen{${rules}}`)
  );
}
