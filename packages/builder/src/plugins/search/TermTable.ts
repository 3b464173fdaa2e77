import { TERM_SEPARATOR } from '../../search/format.ts';

const SEPARATOR = TERM_SEPARATOR.charCodeAt(0);

const CODES_PER_CALL = 8192;

const lowerCase = (code: number) => (code >= 65 && code <= 90 ? code + 32 : code);

/**
 * Numbers terms in the order that they are met. It reads them where they stand in a text: a `Map` needs a string
 * for each of a site's millions of words, and that took most of the time of indexing.
 */
export class TermTable {
  size = 0;
  /** The terms, each followed by the separator. */
  private codes = new Uint16Array(8192);
  private length = 0;
  /** Open addressing. A slot is a hash, the term's number plus one, and where its codes start. */
  private slots = new Int32Array(3 * 2048);

  /** The number of the term between two positions. Capitals from A to Z count as small letters. */
  numberOf(text: string, from = 0, to = text.length): number {
    const length = to - from + 1;
    if (this.length + length > this.codes.length) {
      const larger = new Uint16Array(2 * (this.length + length));
      larger.set(this.codes);
      this.codes = larger;
    }
    const { codes, slots, length: start } = this;
    // FNV-1a. The term is written after the last, and stays there if it is new.
    let hash = 0x811c9dc5 | 0;
    for (let at = from; at < to; at++) {
      const code = lowerCase(text.charCodeAt(at));
      codes[start + at - from] = code;
      hash = Math.imul(hash ^ code, 0x01000193);
    }
    codes[start + length - 1] = SEPARATOR;

    let slot = this.firstSlot(hash);
    for (; slots[slot + 1]; slot = (slot + 3) % slots.length) {
      if (slots[slot] !== hash) continue;
      const known = slots[slot + 2] ?? 0;
      let same = 0;
      while (same < length && codes[known + same] === codes[start + same]) same++;
      if (same === length) return (slots[slot + 1] ?? 0) - 1;
    }
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    slots[slot + 2] = start;
    this.length += length;
    if (this.size * 6 > slots.length) this.grow();
    return this.size - 1;
  }

  /** The terms by number, each followed by the separator. */
  toString(): string {
    // Unlike a decoder, this gives a string of one byte a character where it can, which sorts twice as fast.
    let text = '';
    for (let at = 0; at < this.length; at += CODES_PER_CALL)
      text += Reflect.apply(
        String.fromCharCode,
        undefined,
        this.codes.subarray(at, Math.min(this.length, at + CODES_PER_CALL)),
      );
    return text;
  }

  private firstSlot(hash: number): number {
    return ((hash ^ (hash >>> 15)) & (this.slots.length / 3 - 1)) * 3;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 4));
    for (let from = 0; from < old.length; from += 3) {
      if (!old[from + 1]) continue;
      let slot = this.firstSlot(old[from] ?? 0);
      while (slots[slot + 1]) slot = (slot + 3) % slots.length;
      for (let part = 0; part < 3; part++) slots[slot + part] = old[from + part] ?? 0;
    }
  }
}
