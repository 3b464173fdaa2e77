import { Prose, Table } from '@lectern/theme';
import type { ReactNode } from 'react';
import './guide.css';

export function GuidePage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="guide">
      <Prose>
        <h1>{title}</h1>
        {children}
      </Prose>
    </main>
  );
}

/** A table with a row for each token. `cells` returns the row's `<td>`s. */
export function TokenTable<Value>({
  columns,
  tokens,
  cells,
}: {
  columns: string[];
  tokens: Record<string, Value>;
  cells: (name: string, value: Value) => ReactNode;
}) {
  return (
    <Table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(tokens).map(([name, value]) => (
          <tr key={name}>{cells(name, value)}</tr>
        ))}
      </tbody>
    </Table>
  );
}

/** A length in rem or px, as a number of px at the default text size. */
export const px = (length: string) => parseFloat(length) * (length.endsWith('rem') ? 16 : 1);
