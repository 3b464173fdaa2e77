// Storybook drops a global from the address unless its text matches /^[a-zA-Z0-9 _-]*$/, which base64url does.
import { fromBase64, toBase64 } from './base64.ts';
import { readBrandConfig, type BrandConfig } from './brandConfig.ts';

/** Much longer than a brand that sets every key. */
const MAX_ENCODED_LENGTH = 16_000;

export const encodeBrand = (brand: BrandConfig) =>
  toBase64(new TextEncoder().encode(JSON.stringify(brand)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

function parse(text: unknown): unknown {
  try {
    if (typeof text !== 'string' || text.length > MAX_ENCODED_LENGTH) return undefined;
    return JSON.parse(new TextDecoder().decode(fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))));
  } catch {
    return undefined;
  }
}

/** Reads the `design` global, which anyone may have written. It throws for one that cannot be used. */
export function decodeBrand(text: unknown): BrandConfig {
  const value = parse(text);
  if (value === undefined) throw new Error('It is cut short or damaged.');
  return readBrandConfig(value);
}
