import type { Mode } from '@lectern/theme/design';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useBrand } from '../preview/brandContext.ts';
import { mirrorStyles } from './mirrorStyles.ts';

interface ScreenProps {
  width: number;
  height: number;
  title: string;
  mode: Mode;
  direction: string;
  /** Lets the wheel and the keyboard scroll the page. */
  isScrollable: boolean;
  children: ReactNode;
}

const BLANK =
  '<!doctype html><html lang="en"><title>Sample page</title><style>html{scrollbar-width:none}</style>';

function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/**
 * Shows a page on a screen of a given size, scaled to fit. A frame gives it its own width and colour mode. The page
 * is rendered into it from here, so ten of them cost one copy of Storybook and follow an edit together.
 */
export function Screen({ title, width, height, mode, direction, isScrollable, children }: ScreenProps) {
  const { css, fontFaces } = useBrand();
  const [box, boxWidth] = useWidth();
  const [frame, setFrame] = useState<Document | null>(null);
  const [hasStyles, setHasStyles] = useState(false);

  useEffect(() => (frame ? mirrorStyles(frame, () => setHasStyles(true)) : undefined), [frame]);
  useLayoutEffect(() => {
    frame?.documentElement.setAttribute('data-theme', mode);
    frame?.documentElement.setAttribute('dir', direction);
  }, [frame, mode, direction]);

  const page = (
    <>
      <style>{fontFaces}</style>
      <style>{css}</style>
      {/* The theme's dialogs and menus would open in the document outside. */}
      <div inert>{children}</div>
    </>
  );
  return (
    <div ref={box} className="brand-screen" data-theme={mode} style={{ aspectRatio: width / height }}>
      <iframe
        title={title}
        srcDoc={BLANK}
        inert={!isScrollable}
        style={{ width, height, scale: String(boxWidth / width), opacity: hasStyles ? 1 : 0 }}
        onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
      />
      {frame && hasStyles && createPortal(page, frame.body)}
    </div>
  );
}
