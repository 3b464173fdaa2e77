import { clsx } from 'clsx';
import { Children, type ReactNode } from 'react';
import { codeMarkClasses } from '../../model/index.ts';
import { edgeFade } from '../edgeFade.css.ts';
import { block } from '../flow.css.ts';
import { tabStopWhileScrollable } from '../tabStopWhileScrollable.ts';
import * as styles from './CodeBlock.css.ts';
import { escapeLines, joinLines } from './codeLines.ts';
import { CopyButton } from './CopyButton.tsx';

export interface CodeBlockProps {
  /** Exposed as `data-language`. Highlighting comes with `lines`. */
  language?: string;
  /** Shown in a header; usually a file's name. */
  title?: ReactNode;
  /** Drawn before the title. */
  icon?: ReactNode;
  /** Shown under the code, such as the `CodeFold` button. */
  footer?: ReactNode;
  /** Highlighted code as trusted HTML, one string a line. */
  lines?: string[];
  /** The lines to draw attention to, counted from 1. */
  markedLines?: number[];
  /** Classes for single lines, by the line's number. */
  lineClasses?: Record<number, string>;
  /** Numbers the lines, from 1 or from the number given. */
  showLineNumbers?: boolean | number;
  /** One more class name, for your own CSS. */
  className?: string;
  /** The code as plain text, when there are no `lines`. */
  children?: string | string[];
}

/** Code, with a button that copies it. */
export function CodeBlock({
  language,
  title,
  icon,
  footer,
  children,
  lines: highlighted,
  markedLines = [],
  lineClasses,
  showLineNumbers = false,
  className,
}: CodeBlockProps) {
  const lines = highlighted ?? escapeLines(Children.toArray(children).join(''));
  const numbered = showLineNumbers !== false;
  const first = Number(showLineNumbers);
  const numbering = {
    counterReset: `line ${first - 1}`,
    '--lectern-code-digits': `${String(first + lines.length - 1).length}ch`,
  };
  return (
    <div className={clsx(styles.codeBlock, block, className)} data-language={language} dir="ltr">
      {title && (
        <div className={styles.title}>
          {icon}
          <bdi>{title}</bdi>
        </div>
      )}
      <pre
        ref={tabStopWhileScrollable}
        className={clsx(styles.code, edgeFade)}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to scroll it
        tabIndex={0}
        translate="no"
        data-numbered={numbered ? '' : undefined}
        style={numbered ? numbering : undefined}
      >
        <code dangerouslySetInnerHTML={{ __html: joinLines(lines, markedLines, numbered, lineClasses) }} />
      </pre>
      <CopyButton
        lines={lines.filter((_, index) => !lineClasses?.[index + 1]?.includes(codeMarkClasses.removed))}
      />
      {footer}
    </div>
  );
}
