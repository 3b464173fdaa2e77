import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** `:tada:` as its emoji, by GitHub's names. Colons inside a word, as in `read:key:write`, are left alone. */
export function withEmoji(text: string): string {
  if (!text.includes(':')) return text;
  return text.replace(/(?<!\w):([a-z\d_+-]+):(?!\w)/g, (shortcode, name: string) => {
    const { nameToEmoji }: typeof import('gemoji') = require('gemoji');
    return Object.hasOwn(nameToEmoji, name) ? (nameToEmoji[name] ?? shortcode) : shortcode;
  });
}
