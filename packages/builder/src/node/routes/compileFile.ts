import { compilePage, type CompileSettings } from '../content/compile/compilePage.ts';
import { pageMarkdown } from '../content/compile/toMarkdown.ts';
import type { Source } from '../content/readSource.ts';
import type { PageDraft } from '../model/page.ts';
import type { CompiledFile } from '../model/pluginContent.ts';
import { editUrlOf, type PageHome } from './editUrl.ts';
import { lastUpdateOf } from './lastUpdate.ts';
import { leadOf } from './leadOf.ts';

/** What is known of a page before it is compiled. */
interface PageBeforeCompile {
  source: Source;
  title: string;
  description?: string;
  home: PageHome;
}

/** Compiles a page, and applies the front matter that means the same wherever a page is shown. */
export async function compileFile(
  { source, title: knownTitle, description, home }: PageBeforeCompile,
  settings: CompileSettings,
  compile = compilePage,
): Promise<CompiledFile & Pick<PageDraft, 'modules' | 'anchors'>> {
  const { frontMatter } = source;
  const { title, hasRichTitle, headings, markdown = '', ...compiled } = await compile(source, settings);
  const { site, problems } = settings;
  const { minLevel = 2, maxLevel = 3 } = site.config.tableOfContents ?? {};
  const min = frontMatter.toc_min_heading_level ?? Math.min(minLevel, frontMatter.toc_max_heading_level ?? 6);
  const max = frontMatter.toc_max_heading_level ?? Math.max(min, maxLevel);
  // A README often has a logo or badges above its title.
  const isTitle = site.config.conventions.allowsLateTitles || headings[0]?.text === knownTitle;
  const showsOwnTitle = hasRichTitle || (!title && headings[0]?.level === 1 && isTitle);
  const shownTitle = title?.text || knownTitle;
  const lead = leadOf(frontMatter.description, shownTitle, compiled.searchRecords);
  return {
    ...compiled,
    title: shownTitle,
    titleId: title?.id,
    hideTitle: title ? undefined : showsOwnTitle || frontMatter.hide_title,
    description,
    lead,
    toc: frontMatter.hide_table_of_contents
      ? []
      : headings.filter(({ level }) => level >= min && level <= max),
    frontMatter: source.rawFrontMatter,
    editUrl: editUrlOf(source, home, site, problems),
    lastUpdate: await lastUpdateOf(source, home.lastUpdate, site, problems),
    tabTitle: knownTitle,
    image: frontMatter.image && settings.links.file(frontMatter.image, source.placeOf('image')).url,
    keywords: frontMatter.keywords,
    unlisted: frontMatter.unlisted,
    markdown: showsOwnTitle
      ? `${markdown}\n`
      : pageMarkdown(compiled.titleContent ?? shownTitle, lead, markdown),
  };
}
