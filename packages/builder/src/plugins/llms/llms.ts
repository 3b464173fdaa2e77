import { MARKDOWN_TWIN } from '../../client/protocol.ts';
import { escapeMarkdown } from '../../node/content/compile/toMarkdown.ts';
import type { Site } from '../../node/routes/loadSite.ts';
import type { LoadedPage } from '../../node/routes/route.ts';
import { urlOf } from '../../node/model/urls.ts';
import { absoluteUrl } from '../../node/render/document.ts';

const oneLine = (text: string) => escapeMarkdown(text.replace(/\s+/g, ' '));

/** The listed pages of the latest versions, in reading order, by the top of their breadcrumbs. */
function sectionsOf(site: Site, pages: ReadonlyMap<string, LoadedPage>): Map<string, [string, LoadedPage][]> {
  const sections = new Map<string, [string, LoadedPage][]>();
  for (const route of new Set([...site.readingOrder, ...pages.keys()])) {
    const loaded = pages.get(route);
    if (loaded?.page.kind !== 'doc' || loaded.markdown === undefined || loaded.unlisted) continue;
    const { docs, breadcrumbs } = loaded.page;
    const version = site.config.areas.find(
      ({ id, version: { name } }) => id === docs?.area && name === docs.version,
    )?.version;
    if (version && !version.isLast) continue;
    const heading = (breadcrumbs.length > 1 && breadcrumbs[0]?.label) || 'Docs';
    const section = sections.get(heading) ?? [];
    sections.set(heading, section);
    section.push([route, loaded]);
  }
  return sections;
}

/** `llms.txt` lists the pages' Markdown twins, and `llms-full.txt` holds them all. */
export const llmsFiles = {
  owns: (path: string) => path === '/llms.txt' || path === '/llms-full.txt',
  make(site: Site, pages: ReadonlyMap<string, LoadedPage>): [string, string][] {
    const { title, description, base } = site.config;
    const url = (route: string) =>
      absoluteUrl(urlOf(route, base), site).replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29'));
    const sections = [...sectionsOf(site, pages)];
    const opening = [`# ${oneLine(title)}`, ...(description ? [`> ${oneLine(description)}`] : [])];
    const lists = sections.flatMap(([heading, listed]) => [
      `## ${oneLine(heading)}`,
      listed
        .map(
          ([route, { page }]) =>
            `- [${oneLine(page.title)}](${url(route)}${MARKDOWN_TWIN})${page.description ? `: ${oneLine(page.description)}` : ''}`,
        )
        .join('\n'),
    ]);
    const whole = sections.flatMap(([, listed]) =>
      listed.map(([route, { markdown = '' }]) => `---\n\nSource: ${url(route)}\n\n${markdown.trimEnd()}`),
    );
    return [
      ['/llms.txt', `${[...opening, ...lists].join('\n\n')}\n`],
      ['/llms-full.txt', `${[...opening, ...whole].join('\n\n')}\n`],
    ];
  },
};
