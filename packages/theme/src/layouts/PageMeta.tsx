import { clsx } from 'clsx';
import { EditLink } from '../features/doc/EditLink.tsx';
import { LastUpdated } from '../features/doc/LastUpdated.tsx';
import { TagList } from '../features/tags/TagList.tsx';
import type { DocPageData } from '../model/index.ts';
import { overridable } from '../provider/overridable.tsx';
import * as styles from './DocPage.css.ts';

const EditLinkPart = overridable('EditLink', EditLink);
const LastUpdatedPart = overridable('LastUpdated', LastUpdated);

/** What follows the text of a docs page or a post. */
export function PageMeta({
  tags = [],
  editUrl,
  lastUpdate,
}: Pick<DocPageData, 'tags' | 'editUrl' | 'lastUpdate'>) {
  if (tags.length === 0 && !editUrl && !lastUpdate) return null;
  return (
    <footer className={clsx('lectern-page-meta', styles.meta)}>
      <TagList tags={tags} />
      {editUrl && <EditLinkPart href={editUrl} />}
      {lastUpdate && <LastUpdatedPart {...lastUpdate} />}
    </footer>
  );
}
