import type { Box } from '../frame/visibleBox.ts';

export interface Point {
  x: number;
  y: number;
}

/** A number beside the picture, and where its line meets the part. */
export interface Marker {
  at: Point;
  to: Point;
}

const MARGIN = 18;
const SPACING = 24;

/** Positions along an edge, from its middle outwards. */
function along(start: number, length: number): number[] {
  const steps = Math.floor(length / 2 / 6);
  return Array.from(
    { length: 2 * steps + 1 },
    (_, at) => start + length / 2 + Math.ceil(at / 2) * (at % 2 ? -6 : 6),
  );
}

function candidates({ x, y, width, height }: Box, picture: Pick<Box, 'width' | 'height'>): Marker[] {
  const upright = (from: number, to: number) =>
    along(x, width).map((at) => ({ at: { x: at, y: from }, to: { x: at, y: to } }));
  const level = (from: number, to: number) =>
    along(y, height).map((at) => ({ at: { x: from, y: at }, to: { x: to, y: at } }));
  return [
    ...level(-MARGIN, x),
    ...upright(-MARGIN, y),
    ...upright(picture.height + MARGIN, y + height),
    ...level(picture.width + MARGIN, x + width),
  ];
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Gives each part the shortest free line to the picture's edge. Small parts have less choice, so they go first. */
export function placeMarkers(boxes: Box[], picture: Pick<Box, 'width' | 'height'>): (Marker | undefined)[] {
  const placed = new Map<Box, Marker | undefined>();
  for (const box of boxes.toSorted((a, b) => a.width * a.height - b.width * b.height)) {
    const taken = [...placed.values()].filter((marker) => marker !== undefined);
    const all = candidates(box, picture).toSorted(
      (a, b) => Math.round(distance(a.at, a.to)) - Math.round(distance(b.at, b.to)),
    );
    placed.set(
      box,
      all.find(({ at }) => taken.every((other) => distance(at, other.at) >= SPACING)) ?? all[0],
    );
  }
  return boxes.map((box) => placed.get(box));
}
