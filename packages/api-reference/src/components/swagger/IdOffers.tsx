import { formatLabel } from '@lectern/theme/model';
import { createContext } from 'react';
import type { IdField } from '../../sandbox/offers.ts';
import * as styles from './IdOffers.css.ts';
import { useTryItLabels } from './useTryItLabels.ts';

/** The fields of one panel for which ids are known. */
export const IdFieldsContext = createContext<IdField[]>([]);

interface IdOffersProps {
  field: IdField;
  /** The id that the field holds now. */
  current?: string;
  onChoose: (id: string) => void;
  /** For a field that has no name beside it. */
  showsName?: boolean;
}

/** Buttons that put a known id into a field. */
export function IdOffers({ field: { name, offers }, current, onChoose, showsName }: IdOffersProps) {
  const labels = useTryItLabels();
  return (
    <menu className={styles.offers} aria-label={formatLabel(labels.tryItIdsFor, { name })}>
      {showsName && (
        <li aria-hidden className={styles.name}>
          {name}
        </li>
      )}
      {offers.map(({ id, title }) => (
        <li key={id}>
          <button
            type="button"
            className={styles.offer}
            title={id}
            aria-pressed={id === current}
            onClick={() => onChoose(id)}
          >
            {title && title !== id && <span>{title}</span>} <code dir="ltr">{id}</code>
          </button>
        </li>
      ))}
    </menu>
  );
}
