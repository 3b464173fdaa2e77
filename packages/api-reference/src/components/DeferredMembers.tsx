import { LazyPart, reveal, useLazyModule, useThemeLocation } from '@lectern/theme';
import { decodePath } from '@lectern/theme/model';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Field, Shape } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { Disclosure } from './Disclosure.tsx';
import * as styles from './FieldList.css.ts';
import { fetchText, lazyResource } from './lazyResource.ts';

const fetchedShape = lazyResource(async (url: string): Promise<Shape> => JSON.parse(await fetchText(url)));

/** Many fields share one file, so the anchors in it are relative. This adds the anchor of the parent field. */
function withAnchorPrefix<Part extends Shape>(shape: Part, start: string): Part {
  const { fields, choices, repeats, deferred } = shape;
  const place = (field: Field) => ({ ...withAnchorPrefix(field, start), id: start + field.id });
  return {
    ...shape,
    fields: fields?.map(place),
    choices: choices?.map((choice) => ({ ...choice, variants: choice.variants.map(place) })),
    repeats: repeats && { ...repeats, id: start + repeats.id },
    deferred: deferred && { ...deferred, id: start + deferred.id },
  };
}

interface DeferredMembersProps {
  deferred: NonNullable<Shape['deferred']>;
  summary: string;
  children: (shape: Shape) => ReactNode;
}

/** Fields that the page had no room for. They load when the reader opens them, or follows a link to one of them. */
export function DeferredMembers({ deferred: { id, url }, summary, children }: DeferredMembersProps) {
  const labels = useApiLabels();
  const file = fetchedShape(url);
  const { status } = useLazyModule(file);
  const details = useRef<HTMLDetailsElement>(null);
  const [isWanted, setWanted] = useState(false);
  const anchor = decodePath(useThemeLocation().hash?.slice(1) ?? '');
  const linked = anchor.startsWith(`${id}.`) ? anchor : undefined;

  useEffect(() => {
    if (linked || details.current?.open) setWanted(true);
  }, [linked]);

  useEffect(() => {
    if (!linked || !isWanted) return undefined;
    const frame = requestAnimationFrame(() => {
      // Until the field has arrived, the reader sees where it will be, or why it is not there.
      const target = document.getElementById(linked) ?? details.current;
      if (!target) return;
      reveal(target);
      if (target.id === linked) target.scrollIntoView();
      else if (status !== 'loaded') target.scrollIntoView({ block: 'center' });
    });
    return () => cancelAnimationFrame(frame);
  }, [linked, isWanted, status]);

  return (
    <Disclosure
      ref={details}
      className={styles.nested}
      summary={summary}
      onIntent={file.preload}
      onToggle={() => setWanted(true)}
    >
      <div className={styles.branch}>
        {isWanted ? (
          <LazyPart module={file} className={styles.loading}>
            {(shape) => children(withAnchorPrefix(shape, id))}
          </LazyPart>
        ) : (
          <p className={styles.note}>{labels.tooDeep}</p>
        )}
      </div>
    </Disclosure>
  );
}
