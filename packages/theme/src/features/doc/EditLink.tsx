import { clsx } from 'clsx';
import Pencil from 'lucide-react/icons/pencil';
import { NEW_TAB } from '../../primitives/NavLink.tsx';
import { useLabels } from '../../provider/context.ts';
import * as styles from './EditLink.css.ts';

export interface EditLinkProps {
  /** Where the page's source can be edited. */
  href: string;
}

/** A link to the page's source. */
export function EditLink({ href }: EditLinkProps) {
  return (
    <a className={clsx('lectern-edit-link', styles.link)} href={href} {...NEW_TAB}>
      <Pencil size={16} strokeWidth={1.75} />
      {useLabels().editPage}
    </a>
  );
}
