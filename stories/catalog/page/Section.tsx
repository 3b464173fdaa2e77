import { Prose } from '@lectern/theme';
import type { ReactNode } from 'react';

/** A sentence in which backticks mark code. */
export function Words({ children }: { children: string }) {
  return children.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}

export function Section({ title, note, children }: { title: string; note?: string; children?: ReactNode }) {
  return (
    <section className="catalog-section" aria-label={title}>
      <Prose>
        <h2>{title}</h2>
        {note && (
          <p className="catalog-note">
            <Words>{note}</Words>
          </p>
        )}
      </Prose>
      {children}
    </section>
  );
}
