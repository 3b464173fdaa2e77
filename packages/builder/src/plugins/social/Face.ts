import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkitten';
import { contentHash, type FontFace } from '../../toolkit.ts';

interface Loaded {
  bytes: Buffer;
  font: Font;
  /** Names the content, so that a picture is drawn again when its font changes. */
  id: string;
}

function rangesOf(unicodeRange: string): [number, number][] {
  return [...unicodeRange.matchAll(/U\+([\da-f]+)(?:-([\da-f]+))?/gi)].map(([, first = '', last = first]) => [
    parseInt(first, 16),
    parseInt(last, 16),
  ]);
}

/** One file of a font. A package may have hundreds, so each is read only when a letter may be in it. */
export class Face {
  private readonly stated: FontFace;
  private readonly ranges: [number, number][] | undefined;
  private readonly known = new Map<number, boolean>();
  private content: Loaded | undefined;

  constructor(stated: FontFace) {
    this.stated = stated;
    this.ranges = stated.unicodeRange === undefined ? undefined : rangesOf(stated.unicodeRange);
  }

  get loaded(): Loaded {
    if (this.content) return this.content;
    const bytes = readFileSync(this.stated.file);
    const font = create(bytes);
    if (font.isCollection) throw new Error('The file has several fonts.');
    return (this.content = { bytes, font, id: `font-${contentHash(bytes)}` });
  }

  /** How far it is from being the upright one for this weight. */
  distanceFrom(weight: number): number {
    const {
      weights: [min, max] = this.ownWeights(),
      isItalic = this.loaded.font['OS/2'].fsSelection.italic,
    } = this.stated;
    return Math.max(min - weight, weight - max, 0) + (isItalic ? 1000 : 0);
  }

  has(codePoint: number): boolean {
    if (this.ranges?.every(([first, last]) => codePoint < first || codePoint > last)) return false;
    if (!this.known.has(codePoint))
      this.known.set(codePoint, this.loaded.font.hasGlyphForCodePoint(codePoint));
    return this.known.get(codePoint) === true;
  }

  private ownWeights(): [number, number] {
    const { variationAxes, 'OS/2': table } = this.loaded.font;
    const { min = table.usWeightClass, max = table.usWeightClass } = variationAxes.wght ?? {};
    return [min, max];
  }
}
