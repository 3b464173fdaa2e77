import type { HitComponentProps } from '@docsearch/react';
import type { MouseEvent } from 'react';
import { withBase } from '../../model/index.ts';
import { useEnvironment } from '../../provider/context.ts';

/** DocSearch puts this inside an option, where a link may not be. Its styles expect an `a` all the same. */
export function AlgoliaHit({ hit, children }: HitComponentProps) {
  const { site, navigate } = useEnvironment();
  function follow({ button, ctrlKey, metaKey, shiftKey }: MouseEvent) {
    const href = withBase(hit.url, site.base);
    if (button === 1 || ctrlKey || metaKey || shiftKey) open(href, '_blank', 'noopener');
    else if (button === 0) navigate(href);
  }
  return (
    // oxlint-disable-next-line jsx-a11y/anchor-is-valid, jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the keyboard chooses options from the field
    <a onClick={follow} onAuxClick={follow}>
      {children}
    </a>
  );
}
