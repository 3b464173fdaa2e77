import CircleCheck from 'lucide-react/icons/circle-check';
import TriangleAlert from 'lucide-react/icons/triangle-alert';
import { colorName } from './colorNames.ts';
import { useEditing } from './context.ts';
import { ContrastNote, ratioOf, Sample } from './controls/ContrastNote.tsx';

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

/** Says whether the brand meets WCAG AA, and opens to show each pair. */
export function ContrastBar() {
  const { pairs, failures, adjustments } = useEditing().compiled.contrast;
  const adjusted =
    adjustments.length > 0 ? `, with ${counted(adjustments.length, 'colour', 'colours')} adjusted` : '';
  const isFailing = failures.length > 0;
  return (
    <details className="contrast" data-failing={isFailing || undefined}>
      <summary>
        {isFailing ? <TriangleAlert size={16} /> : <CircleCheck size={16} />}
        <span aria-live="polite">
          Contrast:{' '}
          {isFailing
            ? `${counted(failures.length, 'pair fails', 'pairs fail')} AA`
            : `all ${pairs.length} pairs pass AA${adjusted}`}
        </span>
      </summary>
      <section className="stack" aria-label="Contrast">
        {[...failures, ...adjustments].map((pair, index) => (
          <ContrastNote key={index} pair={pair} />
        ))}
        <table>
          <caption className="hint">Each colour on the background where it has the least contrast</caption>
          <thead>
            <tr>
              <th>Colour</th>
              <th>Light</th>
              <th>Dark</th>
            </tr>
          </thead>
          <tbody>
            {[...new Set(pairs.map(({ name }) => name))].map((name) => (
              <tr key={name}>
                <th scope="row">{colorName(name)}</th>
                {pairs
                  .filter((pair) => pair.name === name)
                  .map((pair) => (
                    <td key={pair.mode} title={`On ${colorName(pair.backgroundName).toLowerCase()}`}>
                      <Sample {...pair} /> {ratioOf(pair)} {!pair.passes && <strong>fails</strong>}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}
