import { Content } from '@lectern/theme';
import type { ContentNode } from '@lectern/theme/model';
import { text } from './shared.css.ts';

/** Some text from a description, if there is any. */
export function Text({ nodes }: { nodes: ContentNode[] | undefined }) {
  return (
    nodes && (
      <div className={text}>
        <Content nodes={nodes} />
      </div>
    )
  );
}
