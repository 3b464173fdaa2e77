import { Badge } from '@lectern/theme';
import { useId, useState } from 'react';
import { MethodBadge } from '../MethodBadge.tsx';
import { useTryItLabels } from './useTryItLabels.ts';
import { SwaggerPart } from './SwaggerPart.tsx';
import * as styles from './OperationList.css.ts';
import { OperationPanel } from './OperationPanel.tsx';
import type { OutlineEntry } from '../../model/explorerOutline.ts';

interface OperationRowProps {
  entry: OutlineEntry;
  /** A link has led to this row. */
  isTarget: boolean;
  hidden: boolean;
}

export function OperationRow({ entry: { id, hash, operation }, isTarget, hidden }: OperationRowProps) {
  const labels = useTryItLabels();
  const bodyId = useId();
  const { method, path, summary, definition } = operation;
  const [isOpen, setOpen] = useState(isTarget);
  const [wasTarget, setWasTarget] = useState(isTarget);
  if (isTarget !== wasTarget) {
    setWasTarget(isTarget);
    if (isTarget) setOpen(true);
  }

  function toggle() {
    setOpen(!isOpen);
    // The address can be shared, and Back still leaves the page. `history.state` belongs to the router, so it is kept.
    if (!isOpen) history.replaceState(history.state, '', hash);
    else if (location.hash === hash)
      history.replaceState(history.state, '', location.pathname + location.search);
  }

  return (
    <div id={id} className={styles.row} hidden={hidden}>
      <h4>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isOpen}
          aria-controls={bodyId}
          onClick={toggle}
        >
          <MethodBadge method={method} />{' '}
          <span className={styles.path} dir="ltr">
            {path}
          </span>{' '}
          <span className={styles.gist}>
            {summary !== `${method} ${path}` && summary}{' '}
            {definition.deprecated === true && <Badge tone="warning">{labels.deprecated}</Badge>}
          </span>
        </button>
      </h4>
      <div id={bodyId} className={styles.body} hidden={!isOpen}>
        {isOpen && (
          <>
            <SwaggerPart part="Markdown" source={definition.description} />
            <OperationPanel operation={operation} showsResponses />
          </>
        )}
      </div>
    </div>
  );
}
