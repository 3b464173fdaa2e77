export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };
export type JsonObject = { [key: string]: Json | undefined };

/** A page's body as data. What needs code is left as a numbered slot, which the page's module fills. */
export type ContentNode = string | ContentElement | ContentSlot | ContentScope;

export type ContentElement = {
  /** An HTML tag, or the name of a content component. */
  tag: string;
  props?: JsonObject;
  /** Props whose values are content themselves, such as an admonition's title. */
  nodeProps?: Record<string, ContentNode[]>;
  children?: ContentNode[];
  /** The children as finished HTML. Prose that needs no component costs React nothing this way. */
  html?: string;
};

/** An expression's value or, with props or children, an element that receives them. */
export type ContentSlot = Omit<ContentElement, 'tag' | 'html'> & {
  slot: number;
};

/** A page or partial that has code: the slots in `body` are filled by `module`. */
export type ContentScope = {
  module: string;
  body: ContentNode[];
  props?: JsonObject;
  /** A slot of the enclosing scope, whose element carries the props that are not literals. */
  propsSlot?: number;
  /** Passed to a partial as `props.children`. They belong to the enclosing scope. */
  children?: ContentNode[];
};

/**
 * The components that every page can use without importing them.
 * @internal
 */
export const contentComponentNames = [
  'Admonition',
  'Badge',
  'Button',
  'Card',
  'Cards',
  'CodeBlock',
  'Details',
  'Heading',
  'Hero',
  'Image',
  'Link',
  'Steps',
  'TabItem',
  'Table',
  'Tabs',
] as const;

export type ContentComponentName = (typeof contentComponentNames)[number];

/** @internal */
export const admonitionTypes = ['note', 'info', 'tip', 'warning', 'danger'] as const;

export type AdmonitionType = (typeof admonitionTypes)[number];

/**
 * The classes in highlighted code. They are short because a page holds thousands.
 * @internal
 */
export const syntaxClasses = {
  keyword: 'k',
  string: 's',
  number: 'n',
  function: 'f',
  comment: 'c',
  inserted: 'i',
  deleted: 'd',
  /** A shell prompt, which is neither selected nor copied. */
  prompt: 'p',
  /** What a command printed. It is not copied. */
  output: 'o',
} as const;
