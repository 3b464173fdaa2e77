import { useCallback, useLayoutEffect, useRef, useState, type ElementType, type ReactNode } from 'react';
import { useEvent } from './react.tsx';
import { prefersReducedMotion } from './viewport.ts';

export function useCollapsible({ initialState = false }: { initialState?: boolean | (() => boolean) } = {}) {
  const [collapsed, setCollapsed] = useState(initialState);
  return { collapsed, setCollapsed, toggleCollapsed: useCallback(() => setCollapsed((last) => !last), []) };
}

interface Props {
  as?: ElementType;
  collapsed: boolean;
  /** The children are first rendered when it opens. */
  lazy?: boolean;
  animation?: { duration?: number; easing?: string };
  onCollapseTransitionEnd?: (collapsed: boolean) => void;
  className?: string;
  children?: ReactNode;
}

export function Collapsible({
  as: Tag = 'div',
  collapsed,
  lazy,
  animation,
  onCollapseTransitionEnd,
  className,
  children,
}: Props) {
  const element = useRef<HTMLElement>(null);
  // It follows `collapsed` when the animation ends.
  const [settled, setSettled] = useState(collapsed);
  const [wasOpen, setWasOpen] = useState(!collapsed);
  if (!collapsed && !wasOpen) setWasOpen(true);
  const settle = useEvent(() => {
    setSettled(collapsed);
    onCollapseTransitionEnd?.(collapsed);
  });

  const { duration = 200, easing = 'ease-in-out' } = animation ?? {};
  useLayoutEffect(() => {
    if (collapsed === settled || !element.current) return undefined;
    const heights = ['0px', `${element.current.scrollHeight}px`];
    const running = element.current.animate(
      { height: collapsed ? heights.reverse() : heights, overflow: ['hidden', 'hidden'] },
      { duration: prefersReducedMotion() ? 0 : duration, easing, fill: 'forwards' },
    );
    running.onfinish = settle;
    return () => running.cancel();
  }, [collapsed, settled, duration, easing, settle]);

  if (lazy && !wasOpen) return null;
  return (
    <Tag ref={element} className={className} style={collapsed && settled ? { display: 'none' } : undefined}>
      {children}
    </Tag>
  );
}
