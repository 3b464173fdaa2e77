import { Markdown, RuleType, type MarkdownToJSX } from 'markdown-to-jsx/react';
import { Fragment, memo, type ComponentProps } from 'react';
import { Admonition } from '../../content/Admonition/Admonition.tsx';
import { CodeBlock } from '../../content/CodeBlock/CodeBlock.tsx';
import { flow } from '../../content/flow.css.ts';
import { prose } from '../../content/Prose/Prose.css.ts';
import { Table } from '../../content/Table/Table.tsx';
import { Link } from '../../primitives/Link.tsx';
import { isWebLink } from '../search/isWebLink.ts';
import * as styles from './AskPanel.css.ts';

function AnswerLink({ href = '', children }: ComponentProps<'a'>) {
  if (!isWebLink(href)) return children;
  const leavesSite = !/^\/(?![/\\])/.test(href);
  return (
    <Link href={href} {...(leavesSite && { target: '_blank', rel: 'noopener noreferrer' })}>
      {children}
    </Link>
  );
}

/** A page's Markdown has a callout as a quotation that opens with its type, in bold. */
const CALLOUT = /^(note|info|important|tip|success|warning|caution|danger)\b(?:: (.+)|(.+))?$/i;

const textOf = (nodes: MarkdownToJSX.ASTNode[]): string =>
  nodes
    .map((node) => ('children' in node ? textOf(node.children ?? []) : 'text' in node ? node.text : ''))
    .join('');

function calloutIn([first]: MarkdownToJSX.ASTNode[]) {
  const [only, ...others] = first?.type === RuleType.paragraph ? first.children : [];
  const isBold = only?.type === RuleType.textFormatted && others.length === 0;
  const [whole, type, title, rest] = (isBold && CALLOUT.exec(textOf([only]))) || [];
  return type === undefined ? undefined : { type: type.toLowerCase(), title: rest ? whole : title };
}

// A model repeats what it has read, so its answer gets no HTML, and no images, which would load without a click.
const options: MarkdownToJSX.Options = {
  disableParsingRawHTML: true,
  disableFrontmatter: true,
  forceBlock: true,
  wrapper: Fragment,
  overrides: { a: AnswerLink, table: Table },
  renderRule(next, node, renderChildren, state) {
    switch (node.type) {
      case RuleType.image:
        return node.alt;
      case RuleType.textFormatted:
        // The library takes `==` for a highlight, and would drop it from "django==5.1 or flask==3.0".
        if (node.tag !== 'mark') return next();
        return <Fragment key={state.key}>=={renderChildren(node.children, state)}==</Fragment>;
      case RuleType.heading:
        return <h3 key={state.key}>{renderChildren(node.children, state)}</h3>;
      case RuleType.blockQuote: {
        const callout = calloutIn(node.children);
        if (!callout) return next();
        return (
          <Admonition key={state.key} {...callout}>
            {renderChildren(node.children.slice(1), state)}
          </Admonition>
        );
      }
      case RuleType.codeBlock:
        return (
          <CodeBlock key={state.key} language={node.lang}>
            {node.text}
          </CodeBlock>
        );
      default:
        return next();
    }
  },
};

export const AnswerMarkdown = memo(function AnswerMarkdown({
  text,
  isStreaming,
}: {
  text: string;
  isStreaming: boolean;
}) {
  return (
    <div className={`${prose} ${flow} ${styles.answer}`} dir="auto">
      <Markdown options={{ ...options, optimizeForStreaming: isStreaming }}>{text}</Markdown>
    </div>
  );
});
