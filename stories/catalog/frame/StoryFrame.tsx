import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Shape } from '../entries/entry.ts';
import { storyBox, type Box } from './visibleBox.ts';
import { watchFrame } from './watchFrame.ts';

/** An article's column, with Storybook's padding. */
export const ARTICLE_WIDTH = 704 + 32;

interface StoryFrameProps {
  storyId: string;
  title: string;
  shape: Shape;
  /** The width that a small part or a block is laid out in. By default, as much of an article as fits. */
  columnWidth?: number;
  maxZoom?: number;
  /** A picture cannot be used or focused. A thumbnail is also unloaded while it is out of view. */
  use?: 'live' | 'picture' | 'thumbnail';
  /** Chooses what to show of the frame, each time that it changes. */
  crop?: (view: Window) => Box | undefined;
  /** Drawn over the picture. */
  overlay?: (box: Box, zoom: number) => ReactNode;
}

/**
 * A story in a desktop window of its own, or in its own viewport, cropped and scaled to fit. So it is played,
 * and its width queries, fixed parts and dialogs work as they do on a page.
 */
export function StoryFrame(props: StoryFrameProps) {
  const { storyId, title, shape, maxZoom = 1, use = 'live', crop, overlay } = props;
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [isNear, setNear] = useState(false);
  const [frame, setFrame] = useState<{ element: HTMLIFrameElement }>();
  const [shown, setShown] = useState<{ box: Box; ground: string }>();
  const isColumn = shape === 'small' || shape === 'block';
  const columnWidth = isColumn ? (props.columnWidth ?? Math.min(room, ARTICLE_WIDTH)) : Infinity;

  useEffect(() => {
    if (!stage.current) return undefined;
    const sizes = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    const sights = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting) setNear(true);
        else if (use === 'thumbnail') setNear(false);
      },
      { root: document, rootMargin: '200px' },
    );
    for (const observer of [sizes, sights]) observer.observe(stage.current);
    return () => [sizes, sights].forEach((observer) => observer.disconnect());
  }, [use]);

  const look = useEffectEvent((element: HTMLIFrameElement, view: Window) => {
    const whole = { x: 0, y: 0, width: view.innerWidth, height: view.innerHeight };
    const own = shape === 'page' ? whole : storyBox(view, columnWidth);
    const needed = Math.min(view.document.documentElement.scrollHeight, 2400);
    if (shape !== 'page' && needed > view.innerHeight) element.style.setProperty('height', `${needed}px`);
    const ground = view.getComputedStyle(view.document.body).getPropertyValue('--lectern-color-canvas');
    const next = { box: crop?.(view) ?? own, ground };
    setShown((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  });

  useEffect(() => {
    const view = frame?.element.contentWindow;
    if (!view) return undefined;
    const root = view.document.getElementById('storybook-root');
    if (columnWidth < Infinity)
      root?.setAttribute('style', `max-width: ${columnWidth - 32}px; margin-right: auto`);
    return watchFrame(view, () => look(frame.element, view));
  }, [frame, columnWidth]);

  const box = shown?.box ?? { x: 0, y: 0, width: room, height: shape === 'page' ? room * 0.625 : 80 };
  const zoom = Math.min(maxZoom, room / box.width) || 1;
  return (
    <div
      ref={stage}
      className="catalog-stage"
      data-use={use}
      aria-busy={!shown}
      style={{ background: shown?.ground }}
    >
      <div className="catalog-picture" style={{ width: box.width * zoom, height: box.height * zoom }}>
        <div className="catalog-crop">
          {isNear && (
            <iframe
              data-preview
              title={title}
              src={`iframe.html?id=${storyId}&viewMode=story&globals=a11y.manual:!true`}
              inert={use !== 'live'}
              style={{ transform: `scale(${zoom}) translate(${-box.x}px, ${-box.y}px)` }}
              onLoad={({ currentTarget }) => setFrame({ element: currentTarget })}
            />
          )}
        </div>
        {shown && overlay?.(box, zoom)}
      </div>
    </div>
  );
}
