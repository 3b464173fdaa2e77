import type { HeadTag, SitePage } from '../../toolkit.ts';
import { HEIGHT, WIDTH, type Card } from './layout.ts';

const OWN_TAGS =
  /<meta (?:property="og:image:(?:type|width|height|alt)"|name="twitter:image(?::alt)?") [^>]*>/g;

export const hasOwnImage = ({ image, head }: SitePage) =>
  image !== undefined ||
  head.some(({ attributes }) => [attributes?.property, attributes?.name].includes('og:image'));

export function imageTags(url: string, { section, title }: Card): HeadTag[] {
  const alt = section ? `${section.text}: ${title.text}` : title.text;
  const image = { '': url, ':type': 'image/png', ':width': WIDTH, ':height': HEIGHT, ':alt': alt };
  const meta = (attributes: HeadTag['attributes']): HeadTag => ({ tag: 'meta', attributes });
  return [
    ...Object.entries(image).map(([key, value]) => meta({ property: `og:image${key}`, content: `${value}` })),
    meta({ name: 'twitter:image', content: url }),
    meta({ name: 'twitter:image:alt', content: alt }),
  ];
}

/** A page may render an `og:image` of its own. Then the other tags must not go on describing the drawn one. */
export function withoutStaleTags(html: string, folder: string): string | undefined {
  const head = html.slice(0, html.indexOf('</head>'));
  const isDrawn = (name: string) => new RegExp(`<meta ${name} content="[^"]*${folder}`).test(head);
  if (!isDrawn('name="twitter:image"') || isDrawn('property="og:image"')) return undefined;
  // Those of the page itself come after these.
  const end = head.indexOf('>', head.indexOf('<meta name="twitter:image:alt"')) + 1;
  return html.slice(0, end).replace(OWN_TAGS, '') + html.slice(end);
}
