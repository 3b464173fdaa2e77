import { expect, test } from 'vitest';
import { signOf, TERM_SEPARATOR } from '../../search/format.ts';
import { tokensOf, WORD } from '../../search/words.ts';
import { collectTerms } from './collectTerms.ts';

test('the index has exactly the terms that a query makes of the same text', () => {
  const pieces = [..."aZ7 ._-+#'éßＡ环🎉𝐀\u0301\u00ad٣", 'C', 'word', 'Word', 'URL', 'x'.repeat(50)];
  const texts = pieces.flatMap((a) => pieces.map((b) => pieces.map((c) => a + b + c).join(' ')));
  for (const text of [...texts, texts.join(' ')]) {
    const expected = (text.match(WORD) ?? []).flatMap(tokensOf).map(({ term }) => term);
    const { terms } = collectTerms({ title: '', trail: [], records: [{ text: '' }, { text }] });
    const written = terms.split(TERM_SEPARATOR).filter((term) => term && !signOf(term));
    expect(written).toEqual([...new Set(expected)]);
  }
});
