import { syntaxClasses } from '../model/content.ts';
import { COLORED_CODE } from './coloredCode.ts';
import { inLayer } from './modeCss.ts';
import { variableName } from './variableName.ts';

interface TokenStyle {
  color?: string;
  backgroundColor?: string;
  fontStyle?: string;
  fontWeight?: string | number;
}

/** A Prism theme, in the form that `prism-react-renderer` has. */
export interface CodeTheme {
  plain: TokenStyle;
  styles: { types: string[]; style: TokenStyle; languages?: string[] }[];
}

/** For each kind of token that the theme tells apart, the Prism types to take its style from. The first that has one counts. */
const PRISM_TYPES = {
  keyword: ['keyword', 'tag', 'atrule'],
  string: ['string', 'attr-value', 'char'],
  number: ['number', 'boolean', 'constant'],
  function: ['function', 'class-name', 'property', 'attr-name'],
  comment: ['comment', 'prolog'],
  inserted: ['inserted'],
  deleted: ['deleted'],
} satisfies Partial<Record<keyof typeof syntaxClasses, string[]>>;

function styleOf({ styles }: CodeTheme, types: string[]): TokenStyle {
  const rulesFor = (type: string) => styles.filter((rule) => !rule.languages && rule.types.includes(type));
  const rules = types.map(rulesFor).find(({ length }) => length > 0) ?? [];
  return Object.fromEntries(rules.flatMap(({ style }) => Object.entries(style).filter(([, value]) => value)));
}

/** The block's frame, title and button follow its two main colours, which may be dark on a light page. */
function frameColors({
  color: text,
  backgroundColor: surface,
}: TokenStyle): Record<string, string | undefined> {
  if (!text || !surface) return { text, surface };
  const mix = (percent: number) => `color-mix(in srgb,${text} ${percent}%,${surface})`;
  return {
    text,
    surface,
    heading: text,
    muted: mix(80),
    border: mix(15),
    fill: mix(10),
    accentSoft: mix(10),
    infoSoft: mix(10),
  };
}

function rulesOf(theme: CodeTheme, scope: string): string {
  const frame = Object.entries(frameColors(theme.plain)).flatMap(([name, value]) =>
    value ? `${variableName('color', name)}:${value}` : [],
  );
  const tokens = Object.entries(PRISM_TYPES).map(([kind, types]) => {
    const { color, fontStyle, fontWeight } = styleOf(theme, types);
    // Many themes have no colours for a diff, which needs them.
    const usual = kind === 'inserted' || kind === 'deleted' ? undefined : 'inherit';
    const declarations = Object.entries({
      color: color ?? usual,
      'font-style': fontStyle,
      'font-weight': fontWeight,
    }).flatMap(([property, value]) => (value ? `${property}:${value}` : []));
    return `pre .${Reflect.get(syntaxClasses, kind)}{${declarations.join(';')}}`;
  });
  return `${scope}${COLORED_CODE}{${frame.join(';')};${tokens.map((rule) => `& ${rule}`).join('')}}`;
}

const onScreen = (rules: string) => inLayer('components', `@media screen{${rules}}`);

/** A style sheet that gives code blocks the colours of Prism themes. On paper they keep their own. */
export function codeThemeCss(light: CodeTheme | undefined, dark: CodeTheme): string {
  if (light === dark) return onScreen(rulesOf(dark, ':root '));
  const inLight = (scope: string) => (light ? rulesOf(light, scope) : '');
  // Without JavaScript nothing sets the attribute, so the system's preference decides.
  const unset = ':root:not([data-theme]) ';
  return onScreen(
    inLight('[data-theme=light] ') +
      rulesOf(dark, '[data-theme=dark] ') +
      `@media not (prefers-color-scheme:dark){${inLight(unset)}}` +
      `@media (prefers-color-scheme:dark){${rulesOf(dark, unset)}}`,
  );
}
