import { Button, LazyPart } from '@lectern/theme';
import { clsx } from 'clsx';
import { useEffect, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { MethodBadge } from '../MethodBadge.tsx';
import { useApiLabels } from '../ApiLabelsProvider.tsx';
import { fetchText, lazyResource } from '../lazyResource.ts';
import { loadSwagger } from './loadSwagger.ts';
import type { SandboxMode, Server } from '../../model/views.ts';
import * as styles from './TryIt.css.ts';

export interface TryItProps {
  /** Where the browser fetches the bundled OpenAPI 3 description, as JSON. */
  descriptionUrl: string;
  /** The operation's HTTP method, in either case. */
  method: string;
  /** The operation's path, as in the description. */
  path: string;
  /** Real servers to offer beside the sandbox. Without any, no request leaves the browser. */
  servers?: Server[];
  /** With `stateless`, the sandbox answers from the description's examples and remembers nothing. */
  sandbox?: SandboxMode;
  /** For the button. */
  className?: string;
}

const panelFor = lazyResource(async (descriptionUrl: string) => {
  const [code, text] = await Promise.all([
    loadSwagger(() => import('./SingleOperation.tsx')),
    fetchText(descriptionUrl),
  ]);
  return { ...code, description: code.parseDescription(text, descriptionUrl) };
});

/** A button that opens Swagger UI for one operation, in a dialog. Swagger UI and the description load on first use. */
export function TryIt({ descriptionUrl, method, path, servers, sandbox, className }: TryItProps) {
  const { tryIt, tryItClose } = useApiLabels();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // The dialog stays once it has been opened, so that closing it loses nothing that was typed.
  const [isUsed, setUsed] = useState(false);
  const [showOnMount] = useState(() => (element: HTMLDialogElement | null) => {
    dialog.current = element;
    element?.showModal();
  });
  // Back may stay on this page, or lead to one that has a button in the same place.
  useEffect(() => {
    if (!isUsed) return undefined;
    const close = () => dialog.current?.close();
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, [isUsed]);

  return (
    <>
      <Button
        variant="outlined"
        className={clsx(styles.button, className)}
        aria-haspopup="dialog"
        onClick={() => (isUsed ? dialog.current?.showModal() : setUsed(true))}
      >
        {tryIt}
      </Button>
      {isUsed &&
        createPortal(
          <dialog
            ref={showOnMount}
            className={styles.dialog}
            aria-labelledby={titleId}
            closedby="any"
            // The page's shortcuts would open things behind the dialog.
            onKeyDown={(event) => event.stopPropagation()}
          >
            <div className={styles.header}>
              <h2 id={titleId} className={styles.title}>
                <MethodBadge method={method} /> <span dir="ltr">{path}</span>
              </h2>
              <button
                type="button"
                className={styles.close}
                aria-label={tryItClose}
                onClick={() => dialog.current?.close()}
              />
            </div>
            <div className={styles.body}>
              <LazyPart module={panelFor(descriptionUrl)} className={styles.placeholder}>
                {({ SingleOperation, description }) => (
                  <SingleOperation
                    key={descriptionUrl + method + path}
                    {...{ description, descriptionUrl, method, path, servers, sandbox }}
                  />
                )}
              </LazyPart>
            </div>
          </dialog>,
          document.body,
        )}
    </>
  );
}
