import { cssRule, inLayer, tokenRule } from '../modeCss.ts';
import { scales } from '../scales.ts';
import { variableName } from '../variableName.ts';
import type { CustomFont, FontCategory, FontMetrics, FontName, FontRole } from './brand.ts';

const INTER = "'Inter Variable', 'Inter Fallback', 'Inter Fallback Android', system-ui, sans-serif";

/** The fonts that need no file of the site's own. The first two are declared in `fonts.css`. */
export const fontStacks: Record<FontName, string> = {
  inter: INTER,
  'geist-mono': `'Geist Mono Variable', ${scales.font.mono}`,
  system: scales.font.sans,
  'system-serif': "Charter, 'Bitstream Charter', 'Sitka Text', Cambria, Georgia, serif",
  'system-rounded': `ui-rounded, Nunito, ${INTER}`,
  'system-mono': scales.font.mono,
};

const SYSTEM_FONTS: Record<FontCategory, FontName> = {
  'sans-serif': 'system',
  serif: 'system-serif',
  monospace: 'system-mono',
};

/** Local fonts with equal widths, as `readFont` measures them. */
interface LocalFont {
  names: string[];
  width: number;
}

/** For each category, the fonts of desktops and iOS, and then those of Android. */
const FALLBACKS: Record<FontCategory, { regular: LocalFont; bold?: LocalFont }[]> = {
  'sans-serif': [
    {
      regular: { names: ['Arial', 'ArialMT', 'Liberation Sans'], width: 0.4447 },
      bold: { names: ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold'], width: 0.4814 },
    },
    { regular: { names: ['Roboto Regular', 'Roboto-Regular'], width: 0.4437 } },
  ],
  serif: [
    {
      regular: { names: ['Times New Roman', 'TimesNewRomanPSMT', 'Liberation Serif'], width: 0.404 },
      bold: {
        names: ['Times New Roman Bold', 'TimesNewRomanPS-BoldMT', 'Liberation Serif Bold'],
        width: 0.4266,
      },
    },
    { regular: { names: ['Noto Serif Regular', 'NotoSerif-Regular'], width: 0.4784 } },
  ],
  monospace: [{ regular: { names: ['Courier New', 'CourierNewPSMT', 'Liberation Mono'], width: 0.6 } }],
};

/** Any text as a CSS string that is safe inside a `<style>` too. */
const quoted = (text: string) =>
  `"${text.replace(/["\\<\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`;

const percent = (share: number) => `${Number((share * 100).toFixed(2))}%`;

function fallbackFace(family: string, weight: string, metrics: FontMetrics, width: number, local: LocalFont) {
  const scale = width / local.width;
  return cssRule('@font-face', {
    'font-family': quoted(family),
    'font-weight': weight,
    src: local.names.map((name) => `local(${quoted(name)})`).join(),
    'size-adjust': percent(scale),
    'ascent-override': percent(metrics.ascent / scale),
    'descent-override': percent(metrics.descent / scale),
    'line-gap-override': percent(metrics.lineGap / scale),
  });
}

function customFontCss({ family, category, files, metrics }: CustomFont, role: FontRole) {
  // A display font often has one weight. Headings take it as it is, and the browser does not thicken it.
  const isOneWeight = role === 'heading' && new Set(files.flatMap(({ weights }) => weights)).size === 1;
  const name = isOneWeight ? `${family} Heading` : family;
  const faces = files.map(({ url, weights, isItalic, unicodeRange }) =>
    cssRule('@font-face', {
      'font-family': quoted(name),
      'font-style': isItalic ? 'italic' : 'normal',
      'font-weight': isOneWeight ? '100 900' : [...new Set(weights.map(Number))].join(' '),
      'font-display': 'swap',
      src: `url(${quoted(url)})`,
      ...(unicodeRange && { 'unicode-range': unicodeRange.replace(/[^u\da-f+?,-]/gi, '') }),
    }),
  );
  const families = [name];
  if (metrics)
    for (const [index, { regular, bold }] of FALLBACKS[category].entries()) {
      const fallback = `${name} Fallback ${index + 1}`;
      families.push(fallback);
      faces.push(fallbackFace(fallback, '100 500', metrics, metrics.width, regular));
      if (bold) faces.push(fallbackFace(fallback, '600 900', metrics, metrics.boldWidth, bold));
    }
  return { faces, stack: [...families.map(quoted), fontStacks[SYSTEM_FONTS[category]]].join(', ') };
}

const VARIABLES: Record<FontRole, string> = {
  text: variableName('font', 'sans'),
  heading: variableName('font', 'heading'),
  code: variableName('font', 'mono'),
};

/** The `@font-face` rules of a brand's own fonts, and the rules that put each font to use. */
export function fontCss(fonts: Partial<Record<FontRole, FontName | CustomFont>>) {
  const chosen = (Object.keys(VARIABLES) as FontRole[]).flatMap((role) => {
    const font = fonts[role];
    if (font === undefined || (role === 'heading' && font === fonts.text)) return [];
    if (typeof font !== 'string') return [{ role, ...customFontCss(font, role) }];
    if (Object.hasOwn(fontStacks, font)) return [{ role, faces: [], stack: fontStacks[font] }];
    throw new Error(`"${font}" is not a font. Choose from ${Object.keys(fontStacks).join(', ')}.`);
  });
  const variables = Object.fromEntries(chosen.map(({ role, stack }) => [VARIABLES[role], stack]));
  const headings = variables[VARIABLES.heading] && `h1,h2,h3,h4{font-family:var(${VARIABLES.heading})}`;
  return {
    faces: [...new Set(chosen.flatMap(({ faces }) => faces))].join(''),
    rules: inLayer('tokens', tokenRule(':root', variables) + (headings ?? '')),
  };
}
