import { htmlTagNames } from 'html-tag-names';

// Tags that browsers dropped long ago are far more often placeholders, as in `run <command> in <dir>`.
const DROPPED = new Set([
  'command',
  'content',
  'dir',
  'element',
  'image',
  'isindex',
  'keygen',
  'listing',
  'nextid',
  'param',
  'plaintext',
  'shadow',
  'spacer',
]);

export const HTML_TAGS: ReadonlySet<string> = new Set(htmlTagNames.filter((name) => !DROPPED.has(name)));

export const VOID_TAGS: ReadonlySet<string> = new Set([
  'area',
  'base',
  'br',
  'col',
  'embed',
  'hr',
  'img',
  'input',
  'link',
  'meta',
  'source',
  'track',
  'wbr',
]);

export const NEEDS_NO_END = /^(br|hr|wbr|p|li|dd|dt|tbody|td|tfoot|th|thead|tr)$/;

/** `Tabs` looks like a component. `T` and `YOUR_TOKEN` are more often placeholders. */
export const looksLikeComponent = (name: string) => /^[A-Z][a-z]/.test(name);
