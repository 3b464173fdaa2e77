import { Button, CodeBlock } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { useMemo } from 'react';
import { useTryItLabels } from './useTryItLabels.ts';
import { payloadLines } from './payloadLines.ts';
import * as styles from './swagger.css.ts';

function save(body: string | Blob, fileName: string) {
  // As plain bytes, so that no browser shows a server's HTML as a page of this site.
  const href = URL.createObjectURL(new Blob([body], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The body of a message. A file, or more than fits in a page, is offered as a download. */
export function Payload({ body, fileName = 'example.txt' }: { body: string | Blob; fileName?: string }) {
  const labels = useTryItLabels();
  const text = useMemo(() => (typeof body === 'string' ? payloadLines(body) : undefined), [body]);
  return (
    <div className={styles.payload}>
      {text && <CodeBlock lines={text.lines} />}
      {(!text || text.isCut) && (
        <div className={styles.download}>
          {typeof body === 'string' ? labels.tryItCut : formatLabel(labels.tryItFile, { bytes: body.size })}
          <Button variant="outlined" onClick={() => save(body, fileName)}>
            {labels.tryItDownload}
          </Button>
        </div>
      )}
    </div>
  );
}
