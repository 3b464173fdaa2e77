import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { media, rem } from './scales.ts';

type LucideIcon = ComponentType<{ strokeWidth?: number }>;

/**
 * An icon as the value of `mask-image`. For `.css.ts` files only: it runs when the theme is built.
 * Import the icon from `lucide-react/icons/…` there, or vanilla-extract spends ten seconds compiling them all.
 * @internal
 */
export function iconImage(icon: LucideIcon): string {
  const svg = renderToStaticMarkup(createElement(icon, { strokeWidth: 1.75 }))
    .replace(/ (class|aria-hidden)="[^"]*"| width="24" height="24"/g, '')
    .replace(/><\/(?!svg)\w+>/g, '/>')
    .replaceAll('"', "'")
    .replace(/#/g, encodeURIComponent);
  return `url("data:image/svg+xml,${svg}")`;
}

/**
 * Draws an icon as a pseudo-element, so that one repeated down a page adds nothing to its HTML.
 * @internal
 */
export function iconMask(icon: LucideIcon) {
  return {
    content: '""',
    flex: 'none',
    width: rem(16),
    height: rem(16),
    background: 'currentColor',
    mask: `${iconImage(icon)} center / contain no-repeat`,
    printColorAdjust: 'exact',
    '@media': { [media.forcedColors]: { forcedColorAdjust: 'none', background: 'CanvasText' } },
  } as const;
}
