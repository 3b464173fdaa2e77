import type { Extension, TokenizeContext } from 'micromark-util-types';
import { codeOf, lineConstruct } from './constructs.ts';
import { cjkEmphasis, cjkStrikethrough } from './libraries.ts';
import type { Reading } from './reading.ts';

// Chinese, Japanese and Korean put no spaces where Markdown expects them.

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    literalAutolink: 'literalAutolink';
    literalAutolinkHttp: 'literalAutolinkHttp';
    literalAutolinkWww: 'literalAutolinkWww';
  }
}

const PUNCTUATION = '、。〈-】〔-〟！（），：；？［］｛｝～｡-､“”‘’…';

export const CJK_PUNCTUATION = new RegExp(`[${PUNCTUATION}]`);
export const CJK =
  /[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\ud840-\ud8bf]/;

const ADDRESS = new RegExp(
  `(?<![a-z\\d])(?:https?://|www\\.)[a-z\\d\\uFDD0][^\\s<\\]${PUNCTUATION}]*(?=[${PUNCTUATION}])`,
  'iy',
);

const isInLabel = ({ events }: TokenizeContext) =>
  events.some(([, { type, _balanced }]) => (type === 'labelLink' || type === 'labelImage') && !_balanced);

function withoutTrail(address: string): string {
  const trimmed = address.replace(/[!"'*,.:;?_~]+$/, '');
  const isUnpaired = trimmed.endsWith(')') && trimmed.split(')').length > trimmed.split('(').length;
  return isUnpaired ? withoutTrail(trimmed.slice(0, -1)) : trimmed;
}

/** Emphasis and strikethrough may touch full-width punctuation, and a bare URL ends at it. */
export function cjkExtensions(reading: Reading): Extension[] {
  if (!CJK.test(reading.source)) return [];
  const link = lineConstruct((offset, context) => {
    const address = reading.match(ADDRESS, offset)?.[0];
    if (!address || isInLabel(context)) return undefined;
    const type = /^w/i.test(address) ? 'literalAutolinkWww' : 'literalAutolinkHttp';
    return [['literalAutolink', [[type, withoutTrail(address)]]]];
  });
  return [
    cjkEmphasis().cjkFriendlyExtension(),
    cjkStrikethrough().gfmStrikethroughCjkFriendly(),
    { text: Object.fromEntries(['h', 'H', 'w', 'W'].map((letter) => [codeOf(letter), link])) },
  ];
}
