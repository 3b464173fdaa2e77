import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  hint?: string;
  /** It starts closed. */
  isFolded?: boolean;
  children: ReactNode;
}

export function Section({ title, hint, isFolded, children }: SectionProps) {
  const id = useId();
  const heading = <h3 id={id}>{title}</h3>;
  const body = (
    <div className="stack">
      {hint && <p className="hint">{hint}</p>}
      {children}
    </div>
  );
  return (
    <section aria-labelledby={id}>
      {isFolded ? (
        <details>
          <summary>{heading}</summary>
          {body}
        </details>
      ) : (
        <>
          {heading}
          {body}
        </>
      )}
    </section>
  );
}
