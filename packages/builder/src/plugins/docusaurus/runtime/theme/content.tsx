import {
  Admonition,
  CodeBlock as LecternCodeBlock,
  Details,
  Image,
  Table,
  type AdmonitionProps,
  type CodeBlockProps,
} from '@lectern/theme';
import type { ComponentProps, ReactNode } from 'react';
import { Head, useHighlighted } from '../../../../client/index.ts';
import { Heading } from '../components.tsx';
import { Link } from '../core/Link.tsx';
import { textIn } from './plainText.ts';

export const NoteAdmonition = (props: AdmonitionProps) => <Admonition {...props} type="note" />;
export const InfoAdmonition = (props: AdmonitionProps) => <Admonition {...props} type="info" />;
export const TipAdmonition = (props: AdmonitionProps) => <Admonition {...props} type="tip" />;
export const WarningAdmonition = (props: AdmonitionProps) => <Admonition {...props} type="warning" />;
export const DangerAdmonition = (props: AdmonitionProps) => <Admonition {...props} type="danger" />;

export const admonitionTypes = {
  note: NoteAdmonition,
  info: InfoAdmonition,
  tip: TipAdmonition,
  warning: WarningAdmonition,
  caution: WarningAdmonition,
  danger: DangerAdmonition,
};

/** Its children may be elements, and its language may be in its class. */
export function CodeBlock({
  children,
  language,
  metastring,
  ...props
}: Omit<CodeBlockProps, 'children'> & { metastring?: string; children?: ReactNode }) {
  const title = /title=(["'])(.*?)\1/.exec(metastring ?? '')?.[2];
  const name = language ?? /language-(\S+)/.exec(props.className ?? '')?.[1];
  const code = textIn(children);
  const lines = useHighlighted(code, props.lines ? undefined : name);
  return (
    <LecternCodeBlock title={title} lines={lines} {...props} language={name}>
      {code}
    </LecternCodeBlock>
  );
}

export const Code = (props: ComponentProps<'code'>) => <code {...props} />;
export const Pre = (props: ComponentProps<'pre'>) => <pre {...props} />;
export const Ul = (props: ComponentProps<'ul'>) => <ul {...props} />;
export const Li = (props: ComponentProps<'li'>) => <li {...props} />;

type HeadingProps = ComponentProps<'h1'>;

export const MDXComponents = {
  Head,
  Details,
  details: Details,
  admonition: Admonition,
  a: Link,
  code: Code,
  pre: Pre,
  ul: Ul,
  li: Li,
  img: Image,
  table: Table,
  h1: (props: HeadingProps) => <Heading {...props} as="h1" />,
  h2: (props: HeadingProps) => <Heading {...props} as="h2" />,
  h3: (props: HeadingProps) => <Heading {...props} as="h3" />,
  h4: (props: HeadingProps) => <Heading {...props} as="h4" />,
  h5: (props: HeadingProps) => <Heading {...props} as="h5" />,
  h6: (props: HeadingProps) => <Heading {...props} as="h6" />,
};
