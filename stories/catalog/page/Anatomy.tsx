import { Prose, Table } from '@lectern/theme';
import { useState } from 'react';
import type { Entry } from '../entries/entry.ts';
import { ARTICLE_WIDTH, StoryFrame } from '../frame/StoryFrame.tsx';
import { boxAround, shownIn, type Box } from '../frame/visibleBox.ts';
import { measureParts, type Part } from '../inspect/measure.ts';
import { placeMarkers } from '../inspect/placeMarkers.ts';
import { styleHooksOf, type StyleHooks } from '../inspect/styleHooks.ts';
import { Section } from './Section.tsx';
import { Tokens } from './Tokens.tsx';

const COLUMNS = { size: 'Size', padding: 'Padding', gap: 'Gap', radius: 'Radius', type: 'Text' } as const;

function Markers({ parts, view, zoom, active }: { parts: Part[]; view: Box; zoom: number; active?: string }) {
  const boxes = parts.map(({ box = view }) => ({
    x: (box.x - view.x) * zoom,
    y: (box.y - view.y) * zoom,
    width: Math.max(box.width * zoom, 0),
    height: Math.max(box.height * zoom, 0),
  }));
  const markers = placeMarkers(boxes, { width: view.width * zoom, height: view.height * zoom });
  return (
    <svg className="catalog-markers" aria-hidden>
      {markers.map(
        (marker, at) =>
          marker &&
          parts[at]?.box && (
            <g key={at} data-active={parts[at].label === active}>
              <rect {...boxes[at]} />
              <path d={`M${marker.at.x} ${marker.at.y}L${marker.to.x} ${marker.to.y}`} />
              <circle cx={marker.to.x} cy={marker.to.y} r={2} />
              <circle cx={marker.at.x} cy={marker.at.y} r={10} />
              <text {...marker.at}>{at + 1}</text>
            </g>
          ),
      )}
    </svg>
  );
}

/** The parts, measurements, tokens and class names, all read from the rendered component. */
export function Anatomy({ storyId, entry: { anatomy, shape } }: { storyId: string; entry: Entry }) {
  const [parts, setParts] = useState<Part[]>(Object.keys(anatomy).map((label) => ({ label })));
  const [hooks, setHooks] = useState<StyleHooks>();
  const [active, setActive] = useState<string>();

  function inspect(view: Window) {
    const measured = measureParts(view, anatomy);
    const [root] = shownIn(view.document, Object.values(anatomy)[0] ?? 'body');
    setParts(measured);
    if (root) setHooks(styleHooksOf(root, view));
    const boxes = measured.flatMap(({ box }) => box ?? []);
    return boxes.length > 0 ? boxAround(boxes, 4) : undefined;
  }

  return (
    <>
      <Section
        title="Anatomy and measurements"
        note="Measured in px from the picture, in the brand that the toolbar shows. Padding is in the order of CSS, from the top. Text is size / line height · weight."
      >
        <div className="catalog-anatomy">
          <StoryFrame
            storyId={storyId}
            title="Anatomy"
            shape={shape}
            use="picture"
            columnWidth={ARTICLE_WIDTH}
            maxZoom={shape === 'small' ? 1.5 : 1}
            crop={inspect}
            overlay={(view, zoom) => <Markers {...{ parts, view, zoom, active }} />}
          />
        </div>
        <Prose>
          <Table aria-label="Measurements">
            <thead>
              <tr>
                {['Part', ...Object.values(COLUMNS)].map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody onPointerLeave={() => setActive(undefined)}>
              {parts.map((part, at) => (
                <tr key={part.label} onPointerEnter={() => setActive(part.label)}>
                  <td>
                    <span className="catalog-number">{at + 1}</span> {part.label}
                  </td>
                  {Object.keys(COLUMNS).map((key) => (
                    <td key={key}>{part[key as keyof typeof COLUMNS] ?? '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        </Prose>
      </Section>
      <Tokens {...hooks} />
    </>
  );
}
