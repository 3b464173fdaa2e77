export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxAround(boxes: Box[], margin = 0): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) + margin - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) + margin - y,
  };
}

/** The part of a box that lies in the window. */
export function inWindow({ x, y, width, height }: Box, view: Window): Box {
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  return {
    x: left,
    y: top,
    width: Math.min(x + width, view.innerWidth) - left,
    height: Math.min(y + height, view.innerHeight) - top,
  };
}

export const shownIn = (root: ParentNode, selector: string) =>
  [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());

/** What is worth showing of a story: an open dialog, or else its column down to its last element. */
export function storyBox(view: Window, columnWidth: number): Box {
  const [dialog] = shownIn(view.document, '[role="dialog"], dialog[open]');
  if (dialog) return inWindow(boxAround([dialog.getBoundingClientRect()], 24), view);
  const boxes = shownIn(view.document.body, '*').map((element) => element.getBoundingClientRect());
  const bottom = Math.max(48, ...boxes.map((box) => box.bottom));
  return { x: 0, y: 0, width: Math.min(columnWidth, view.innerWidth), height: bottom + 16 };
}
