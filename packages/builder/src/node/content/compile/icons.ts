import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ContentElement } from '@lectern/theme/model';
import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

// The icon sets are large, so only the icons that a site names are loaded.
const require = createRequire(import.meta.url);

function brandMark(slug: string): string | undefined {
  try {
    const svg = readFileSync(require.resolve(`simple-icons/icons/${slug}.svg`), 'utf8');
    return `<svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">${/<path[^]*(?=<\/svg>)/.exec(svg)?.[0]}</svg>`;
  } catch {
    return undefined;
  }
}

function lucideIcon(name: string): string | undefined {
  let icon: LucideIcon;
  try {
    icon = require(`lucide-react/icons/${name}`).default;
  } catch {
    return undefined;
  }
  return renderToStaticMarkup(createElement(icon, { strokeWidth: 1.75 }));
}

/** A Lucide icon by name, or a Simple Icons mark as `brand:<slug>`, drawn into the page at build time. */
export function iconNode(name: string): ContentElement | undefined {
  const [, isBrand, slug] = /^(brand:)?([a-z\d_-]+)$/.exec(name) ?? [];
  const html = slug && (isBrand ? brandMark(slug) : lucideIcon(slug));
  return html ? { tag: 'span', html } : undefined;
}
