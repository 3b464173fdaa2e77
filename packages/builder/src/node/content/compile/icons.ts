import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ContentElement } from '@lectern/theme/model';
import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Problem } from '../../model/problem.ts';

// The icon sets are large, so only the icons that a site names are loaded.
const require = createRequire(import.meta.url);

export const ICON_NAME = /^(brand:)?([a-z\d_-]+)$/;

const drawn = new Map<string, string | undefined>();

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
  const [, isBrand, slug] = ICON_NAME.exec(name) ?? [];
  if (!drawn.has(name)) drawn.set(name, slug && (isBrand ? brandMark(slug) : lucideIcon(slug)));
  const html = drawn.get(name);
  return html ? { tag: 'span', html } : undefined;
}

/** The same for a name that an author wrote. One that is unknown is reported at `place`. */
export function namedIcon(name: string, place: Omit<Problem, 'message'>, problems: Problem[]) {
  const icon = iconNode(name);
  if (!icon)
    problems.push({
      ...place,
      message: `There is no icon "${name}". Use a name from Lucide, or "brand:" and a slug from Simple Icons.`,
    });
  return icon;
}
