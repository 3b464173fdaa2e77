import { Content } from '@lectern/theme';
import { Fragment } from 'react';
import type { ChangeLink, ChangeView } from '../model/changes/changeView.ts';
import * as styles from './ChangeList.css.ts';
import { Disclosure } from './Disclosure.tsx';
import { MethodBadge } from './MethodBadge.tsx';
import { plainList } from './shared.css.ts';

export interface ChangeListProps {
  /** As the plugin works them out from two descriptions. */
  changes: ChangeView[];
}

const breakable = (path: string) =>
  path
    .split(/(?<=.)(?=\/.)/)
    .flatMap((segment, index) => (index > 0 ? [<wbr key={index} />, segment] : segment));

function Operations({ operations }: { operations: ChangeLink[] }) {
  return (
    <ul className={plainList}>
      {operations.map(({ method, path, href }, index) => (
        <li key={index} dir="ltr" translate="no">
          <MethodBadge method={method} />{' '}
          {href ? <a href={href}>{breakable(path)}</a> : <span>{breakable(path)}</span>}
        </li>
      ))}
    </ul>
  );
}

/**
 * Changes to an API, each with the operations that it reaches.
 * @internal
 */
export function ChangeList({ changes }: ChangeListProps) {
  return (
    <ul className={`${plainList} ${styles.changes}`}>
      {changes.map(({ names, title, text, operations, more }, index) => (
        <li key={index}>
          <p>
            {names?.map((name) => (
              <Fragment key={name}>
                <code dir="ltr" translate="no">
                  {name}
                </code>{' '}
              </Fragment>
            ))}
            {names ? <span>{title}</span> : <strong>{title}</strong>}
          </p>
          {text && (
            <p>
              <Content nodes={text} />
            </p>
          )}
          <Operations operations={operations} />
          {more?.operations ? (
            <Disclosure className={styles.more} summary={more.label}>
              <Operations operations={more.operations} />
            </Disclosure>
          ) : (
            more && <p className={styles.count}>{more.label}</p>
          )}
        </li>
      ))}
    </ul>
  );
}
