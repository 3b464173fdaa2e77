import { Children, type ReactNode } from 'react';
import { Link } from '../../primitives/Link.tsx';
import * as styles from './FileTree.css.ts';

export interface FileTreeItemProps {
  /** A name that ends in a slash is a folder, and `…` stands for more files. */
  name: string;
  /** Makes the name of a file a link. */
  href?: string;
  /** A few words beside the name. */
  comment?: ReactNode;
  /** Draws attention to it. */
  marked?: boolean;
  /** What the folder holds. */
  children?: ReactNode;
}

/** A file or a folder in a `FileTree`. */
export function FileTreeItem({ name, href, comment, marked, children }: FileTreeItemProps) {
  const hasItems = Children.count(children) > 0;
  const kind = hasItems || name.endsWith('/') ? 'folder' : /^(\.{3}|…)$/.test(name) ? 'more' : 'file';
  const Name = marked ? 'mark' : 'span';
  const Row = hasItems ? 'summary' : 'div';
  const row = (
    <Row className={styles.row} data-kind={kind}>
      <Name className={styles.name} translate="no">
        {href && !hasItems ? <Link href={href}>{name}</Link> : name}
      </Name>{' '}
      {comment && (
        <span className={styles.comment} dir="auto">
          {comment}
        </span>
      )}
    </Row>
  );
  return (
    <li>
      {hasItems ? (
        <details className={styles.folder} open suppressHydrationWarning>
          {row}
          <ul>{children}</ul>
        </details>
      ) : (
        row
      )}
    </li>
  );
}
