import { clsx } from 'clsx';
import { createElement, isValidElement, type ReactNode } from 'react';
import { Button } from '../../primitives/Button.tsx';
import { childrenOf } from '../childrenOf.ts';
import { flow } from '../flow.css.ts';
import * as styles from './Hero.css.ts';

export interface HeroProps {
  /** The page's `h1`. */
  title: ReactNode;
  /** One sentence under the title. */
  lead?: ReactNode;
  /** One more class name, for your own CSS. */
  className?: string;
  /** Buttons and paragraphs go under the lead. Anything else, such as a code block, goes beside it. */
  children?: ReactNode;
}

function goesUnderLead(node: ReactNode): boolean {
  if (!isValidElement<{ href?: string }>(node)) return true;
  return node.type === 'p' || node.type === Button || node.props.href !== undefined;
}

/** The opening of a home page. */
export function Hero({ title, lead, className, children }: HeroProps) {
  const nodes = childrenOf(children);
  const group = (className: string, members: ReactNode[]) =>
    members.length > 0 && createElement('div', { className }, ...members);
  return (
    <div className={clsx(styles.hero, className)}>
      <div className={styles.text}>
        <h1 className={styles.title}>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
        {group(styles.actions, nodes.filter(goesUnderLead))}
      </div>
      {group(
        clsx(styles.aside, flow),
        nodes.filter((node) => !goesUnderLead(node)),
      )}
    </div>
  );
}
