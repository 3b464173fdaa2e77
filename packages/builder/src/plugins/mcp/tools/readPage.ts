import { decodePath, isExternal, splitHref } from '@lectern/theme/model';
import { joinSections, markdownSections, withSubsections } from '../../../search/markdownSections.ts';
import { versionOf, type Docs } from '../Docs.ts';
import { findSection } from '../findSection.ts';
import { ToolError } from '../ToolError.ts';
import { portion } from '../portion.ts';
import { locate, routeIn } from '../routes.ts';
import { findPages } from './searchDocs.ts';

interface ReadInput {
  page: string;
  section?: string;
  version?: string;
  locale?: string;
  offset: number;
}

interface Place {
  route: string;
  anchor: string;
}

const MAX_REDIRECTS = 5;
const HEADINGS_LISTED = 100;

const anchorIn = (href: string) => decodePath(splitHref(href).hash.slice(1));

async function missingPage(docs: Docs, route: string): Promise<ToolError> {
  const name = route.slice(docs.base.length).split('/').at(-2)?.replace(/[-_]/g, ' ');
  const near = name ? await findPages(docs, name, 3) : [];
  const advice =
    near.length > 0
      ? `Did you mean ${near.map(({ href }) => docs.absolute(href)).join(' or ')}?`
      : 'Use search_docs or list_pages.';
  return new ToolError(`There is no page at ${route}. ${advice}`);
}

/** Follows the site's redirects, of whole pages and of single sections. */
async function findPage(docs: Docs, { route, anchor }: Place, left = MAX_REDIRECTS) {
  const { page, redirect } = (await docs.routeData(route)) ?? {};
  const moved = Object.entries(redirect?.anchors ?? {}).find(([name]) => name === anchor)?.[1];
  const to = moved ?? redirect?.to;
  if (to !== undefined && isExternal(to)) throw new ToolError(`${route} has moved to another site: ${to}`);
  if (to !== undefined && left > 0)
    return findPage(docs, { route: routeIn(to), anchor: anchorIn(to) || (moved ? '' : anchor) }, left - 1);
  if (!page || page.kind === 'notFound') throw await missingPage(docs, route);
  return { route, anchor, page: page.kind === 'doc' ? page : undefined };
}

async function findInVersion(docs: Docs, place: Place, wanted: string | undefined) {
  const found = await findPage(docs, place);
  const own = found.page?.docs;
  const [area] = [...docs.versions(wanted).keys()].filter(({ id }) => id === own?.area);
  const version = wanted && area && versionOf(area, wanted);
  if (!version || version.name === own?.version) return found;
  const alternate = own?.alternates?.[version.name];
  if (!alternate)
    throw new ToolError(
      `Version ${version.name} does not have the page ${found.route}. Search that version instead.`,
    );
  return findPage(docs, { ...found, route: routeIn(alternate) });
}

export async function readPage(start: Docs, input: ReadInput): Promise<string> {
  const { docs, route: asked } = await locate(start, input.page, input.locale);
  const wanted = input.section?.replace(/^#+\s*/, '') || anchorIn(input.page);
  const { route, anchor, page } = await findInVersion(docs, { route: asked, anchor: wanted }, input.version);
  const markdown = await docs.markdown(route);
  if (markdown === undefined)
    throw new ToolError(
      `${route} is made by code or only lists other pages, so it has no Markdown. Use list_pages.`,
    );

  const area = docs.site.docs?.find(({ id, versions }) => id === page?.docs?.area && versions.length > 1);
  const version = area && versionOf(area, page?.docs?.version ?? '');
  const source = [
    `Source: ${docs.link(route)}`,
    version && `Version: ${version.label}${version.isLast ? '' : ' (not the default)'}`,
    anchor && page && `Page: ${page.title}`,
  ]
    .filter(Boolean)
    .join('\n');
  if (!anchor) return `${source}\n\n${portion(markdown, input.offset, ' Or ask for one section.')}`;

  const sections = markdownSections(markdown);
  const at = anchor === page?.titleId ? 0 : findSection(sections, anchor, page?.content);
  if (at === undefined) {
    const headings = [...new Set(sections.slice(1).map(({ heading }) => `- ${heading}`))].slice(
      0,
      HEADINGS_LISTED,
    );
    const advice =
      headings.length > 0
        ? `Read the whole page, or one of these:\n${headings.join('\n')}`
        : 'Read the whole page.';
    throw new ToolError(`${route} has no section "${anchor}". ${advice}`);
  }
  return `${source}\n\n${portion(joinSections(withSubsections(sections, at)), input.offset)}`;
}
