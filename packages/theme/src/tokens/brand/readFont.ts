import type { Font } from 'fontkitten';
import type { CustomFont, FontCategory, FontFile, FontMetrics } from './brand.ts';

/** A font's file and its content. What is given here wins over what the file says of itself. */
export interface FontSource extends Partial<FontFile> {
  url: string;
  /** Left out for a file that need not be measured, whose `weights` must then be given. */
  bytes?: Uint8Array;
}

const SAMPLE =
  'The quick start shows how to deploy an application, and where to read its logs if something goes wrong. ';
const REGULAR = 400;
const BOLD = 600;

/** What fontkitten has beyond its types. */
interface Tables {
  fvar?: unknown;
  avar?: unknown;
  HVAR?: unknown;
  _variationProcessor?: { getAdvanceAdjustment(glyph: number, table: unknown): number };
}

/** How much wider a glyph is at this weight than at the file's default, which may be Thin or Black. */
function extraWidthAt(font: Font & Tables, wght: number): (glyph: number) => number {
  if (!font.variationAxes.wght || !font.HVAR) return () => 0;
  // For a WOFF2 file, `getVariation` gives a font with no tables. These two are all that widths need.
  const variation: Font & Tables = font.getVariation({ wght });
  if (!variation.fvar) Object.assign(variation, { fvar: font.fvar, avar: font.avar });
  const { _variationProcessor: processor } = variation;
  return (glyph) => processor?.getAdvanceAdjustment(glyph, font.HVAR) ?? 0;
}

function widthOf(font: Font, weight: number): number {
  const extra = extraWidthAt(font, weight);
  const total = font
    .glyphsForString(SAMPLE)
    .reduce((sum, { id, advanceWidth }) => sum + advanceWidth + extra(id), 0);
  return total / SAMPLE.length / font.unitsPerEm;
}

/** Few files state their category. A serif `i` nearly fills its width, and a monospaced one is as wide as `m`. */
function categoryOf(font: Font): FontCategory {
  const [i, m] = font.glyphsForString('im');
  if (!i?.id || !m?.id) return 'sans-serif';
  if (i.advanceWidth === m.advanceWidth) return 'monospace';
  return i.bbox.width / i.advanceWidth > 0.75 ? 'serif' : 'sans-serif';
}

function describe(font: Font): Pick<FontFile, 'weights' | 'isItalic'> {
  const { usWeightClass, fsSelection } = font['OS/2'];
  const { min = usWeightClass, max = usWeightClass } = font.variationAxes.wght ?? {};
  return { weights: [min, max], isItalic: fsSelection.italic };
}

/** A variable font is often named after its default weight, as in "Montserrat Thin". */
const familyOf = (font: Font) =>
  (font.getName('preferredFamily') ?? font.familyName ?? 'Site font').replace(
    / (Thin|(Extra|Semi)?(Light|Bold)|Medium|Black)$/,
    '',
  );

/** How far a file is from being the upright one for this weight. */
const distanceFrom = (weight: number, { weights: [min, max], isItalic }: FontFile) =>
  Math.max(min - weight, weight - max, 0) + (isItalic ? 1000 : 0);

/**
 * Reads the files of one family (WOFF2, WOFF, TTF or OTF) for their weights, styles and measurements.
 * It rejects a file that is not a font, with that file's `url` as the error's `cause`.
 */
export async function readFont(sources: FontSource[]): Promise<CustomFont> {
  const { create } = await import('fontkitten');
  const read = sources.map(({ bytes, ...given }): { file: FontFile; font?: Font } => {
    if (!bytes) return { file: { weights: [REGULAR, REGULAR], ...given } };
    try {
      const font = create(bytes as Parameters<typeof create>[0]);
      // Tables are read on first use, so this finds a file that was cut short.
      if (!font.isCollection && widthOf(font, REGULAR) >= 0)
        return { file: { ...describe(font), ...given }, font };
    } catch {
      // The parser's own message means nothing to a reader.
    }
    throw new Error('This is not a WOFF2, WOFF, TTF or OTF file with one font in it.', { cause: given.url });
  });
  const nearestTo = (weight: number) =>
    read
      .toSorted((a, b) => distanceFrom(weight, a.file) - distanceFrom(weight, b.file))
      .find(({ font }) => font)?.font;
  const regular = nearestTo(REGULAR);
  if (!regular) throw new Error('A font needs at least one file.');

  const { unitsPerEm, ascent, descent, lineGap } = regular;
  const metrics: FontMetrics = {
    ascent: ascent / unitsPerEm,
    descent: Math.abs(descent) / unitsPerEm,
    lineGap: lineGap / unitsPerEm,
    width: widthOf(regular, REGULAR),
    boldWidth: widthOf(nearestTo(BOLD) ?? regular, BOLD),
  };
  return {
    family: familyOf(regular),
    category: categoryOf(regular),
    files: read.map(({ file }) => file),
    // The fallback fonts are matched on Latin letters.
    ...(regular.hasGlyphForCodePoint(0x65) && { metrics }),
  };
}
