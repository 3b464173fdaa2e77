import type { Extension, TokenizeContext } from 'micromark-util-types';
import { charCode, lineConstruct } from './constructs.ts';
import { cjkEmphasis, cjkStrikethrough } from './libraries.ts';
import type { ParseSession } from './ParseSession.ts';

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

function withoutTrailingPunctuation(address: string): string {
  const trimmed = address.replace(/[!"'*,.:;?_~]+$/, '');
  const isUnpaired = trimmed.endsWith(')') && trimmed.split(')').length > trimmed.split('(').length;
  return isUnpaired ? withoutTrailingPunctuation(trimmed.slice(0, -1)) : trimmed;
}

/** Emphasis and strikethrough may touch full-width punctuation, and a bare URL ends at it. */
export function cjkExtensions(session: ParseSession): Extension[] {
  if (!CJK.test(session.source)) return [];
  const link = lineConstruct((offset, context) => {
    const address = session.match(ADDRESS, offset)?.[0];
    if (!address || isInLabel(context)) return undefined;
    const type = /^w/i.test(address) ? 'literalAutolinkWww' : 'literalAutolinkHttp';
    return [['literalAutolink', [[type, withoutTrailingPunctuation(address)]]]];
  });
  return [
    cjkEmphasis().cjkFriendlyExtension(),
    cjkStrikethrough().gfmStrikethroughCjkFriendly(),
    { text: Object.fromEntries(['h', 'H', 'w', 'W'].map((letter) => [charCode(letter), link])) },
  ];
}
