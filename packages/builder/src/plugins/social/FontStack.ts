import type { Face } from './Face.ts';

/** Text, with the files that have its letters. */
export interface Words {
  text: string;
  weight: number;
  faces: Face[];
}

/** Far more than a picture has room for. */
const LONGEST_TEXT = 400;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const segmenter = new Intl.Segmenter();
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Fonts at one weight, in the order in which they are tried. */
export class FontStack {
  private readonly faces: Face[];
  private readonly weight: number;

  constructor(fonts: Face[][], weight: number) {
    this.weight = weight;
    this.faces = fonts.flatMap((faces) =>
      faces.toSorted((a, b) => a.distanceFrom(weight) - b.distanceFrom(weight)),
    );
  }

  /** An emoji that no font has is left out. Any other such letter is `missing`, and the text must not be drawn. */
  typeset(written: string): Words & { missing?: string } {
    const used = new Set<Face>();
    const parts = [...segmenter.segment(oneLine(written.normalize()).slice(0, LONGEST_TEXT * 4))];
    let [text, missing]: [string, string?] = [''];
    for (const { segment } of parts.slice(0, LONGEST_TEXT)) {
      const signs = [...segment].flatMap((sign) => (INVISIBLE.test(sign) ? [] : (sign.codePointAt(0) ?? [])));
      // A letter and its accents are drawn from one file.
      const face = this.faces.find((one) => signs.every((sign) => one.has(sign)));
      if (face) {
        used.add(face);
        text += segment;
      } else if (!EMOJI.test(segment)) missing ??= segment;
    }
    // A long text is cut and ends in an ellipsis, so a font for that is needed too.
    const ellipsis = this.faces.find((face) => face.has(0x2026));
    const faces = this.faces.filter((face) => used.has(face) || face === ellipsis);
    return { text: oneLine(text), weight: this.weight, faces, missing };
  }
}
