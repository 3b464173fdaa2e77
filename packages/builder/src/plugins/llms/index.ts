import { escapeMarkdown, type LecternPlugin, type SiteHost, type SitePage } from '../../toolkit.ts';

const [LIST_FILE, FULL_FILE] = ['/llms.txt', '/llms-full.txt'] as const;

const oneLine = (text: string) => escapeMarkdown(text.replace(/\s+/g, ' '));

/** The listed pages of the latest versions, in reading order, by the top of their breadcrumbs. */
function sectionsOf(pages: SitePage[], { areas }: SiteHost): Map<string, SitePage[]> {
  const sections = new Map<string, SitePage[]>();
  for (const page of pages) {
    if (page.data.kind !== 'doc' || page.markdown === undefined || page.unlisted) continue;
    const { docs, breadcrumbs } = page.data;
    const version = areas.find(
      ({ id, version: { name } }) => id === docs?.area && name === docs.version,
    )?.version;
    if (version && !version.isLast) continue;
    const heading = (breadcrumbs.length > 1 && breadcrumbs[0]?.label) || 'Docs';
    const section = sections.get(heading) ?? [];
    sections.set(heading, section);
    section.push(page);
  }
  return sections;
}

/** `llms.txt` links to each page's Markdown copy, and `llms-full.txt` has the text of all of them. */
export const llms = (): LecternPlugin => ({
  name: 'llms',
  load: () => ({ outputs: [LIST_FILE, FULL_FILE] }),
  onFinish({ pages }, site) {
    const { title, description } = site;
    const url = (route: string) =>
      site.absoluteUrl(site.url(route)).replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29'));
    const sections = [...sectionsOf(pages, site)];
    const opening = [`# ${oneLine(title)}`, ...(description ? [`> ${oneLine(description)}`] : [])];
    const lists = sections.flatMap(([heading, listed]) => [
      `## ${oneLine(heading)}`,
      listed
        .map(
          ({ route, data }) =>
            `- [${oneLine(data.title)}](${url(`${route}index.md`)})${data.description ? `: ${oneLine(data.description)}` : ''}`,
        )
        .join('\n'),
    ]);
    const whole = sections.flatMap(([, listed]) =>
      listed.map(({ route, markdown = '' }) => `---\n\nSource: ${url(route)}\n\n${markdown.trimEnd()}`),
    );
    return {
      [LIST_FILE]: `${[...opening, ...lists].join('\n\n')}\n`,
      [FULL_FILE]: `${[...opening, ...whole].join('\n\n')}\n`,
    };
  },
});
