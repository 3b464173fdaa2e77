import type {
  Breadcrumb,
  ContentNode,
  DocPageData,
  JsonObject,
  PluginContent,
  PluginPageContent,
  PluginPageTools,
  SearchRecord,
  SiteData,
  TocEntry,
} from '@lectern/theme/model';
import type { Root } from 'mdast';
import type { MarkdownConfig, RedirectConfig } from './configParts.ts';
import type { FolderOptions } from './folderOptions.ts';
import type { SitePage } from './page.ts';
import type { Place } from './problem.ts';

/** Text or bytes, by path below the base, such as `/feed.xml`. */
export type Files = Record<string, string | Uint8Array>;

/** What a plugin adds to a site. */
export interface SiteContent extends Pick<PluginContent, 'sidebar' | 'components'> {
  pages?: PageDefinition[];
  files?: Files;
  redirects?: RedirectConfig[];
  /** The paths that the plugin's `onFinish` may write. `*` stands for any text. */
  outputs?: string[];
  /** The paths of style sheets that every page loads. */
  styles?: string[];
  /** The paths of modules that every page runs in the browser. */
  scripts?: string[];
  /** The path of a browser module whose `createProvider(siteData)` gives the theme its search. */
  searchProvider?: string;
  /** Changes what every page shares, such as the navbar. */
  siteData?(data: SiteData): SiteData;
}

export interface PageDefinition {
  /** Below the base, not percent-encoded, with a slash at each end. */
  route: string;
  /** With a title, the not-found page may offer it. A page in a sidebar needs none. */
  title?: string;
  /** The Markdown file that the page stands for. Links to that file lead here. */
  file?: string;
  /** What an error about the whole page points at. By default `file`, else the config. */
  place?: Place;
  /** The dev server calls this only when the page is asked for. */
  load(tools: PageTools): PageContent | Promise<PageContent>;
}

export interface PageTools extends PluginPageTools {
  /** Compiles a Markdown or MDX file as a docs page is compiled. Its code and anchors join this page. */
  compile(file: string, options?: CompileOptions): Promise<CompiledFile>;
  /** Publishes an image that is named at `place`, and gives its URL and size. */
  image(path: string, place: Place): { src: string; width?: number; height?: number };
  /** Checks a link that is written at `place`, and gives its URL. */
  link(href: string, place: Place): string;
  /** Gives an anchor that nothing else on the page has, and lets links lead to it. */
  anchor(wanted: string): string;
}

export interface CompileOptions extends Pick<FolderOptions, 'editUrl' | 'lastUpdate'> {
  /** The file's own route, when another page shows it. Its links start from there. */
  route?: string;
  /** The title, where the file states none. By default, its name. */
  title?: string;
  /** Changes the file's syntax tree, for this use alone. */
  transform?(tree: Root): void;
  /** Used in place of the config's `markdown`. */
  markdown?: MarkdownConfig;
}

export interface CompiledFile extends Pick<DocPageData, 'editUrl' | 'lastUpdate'> {
  title: string;
  titleId?: string;
  titleContent?: ContentNode[];
  /** The content brings its own `h1`, or the front matter wants none. */
  hideTitle?: boolean;
  description?: string;
  lead?: string;
  content: ContentNode[];
  toc: TocEntry[];
  frontMatter: JsonObject;
  tabTitle: string;
  image?: string;
  keywords?: string[];
  unlisted?: boolean;
  searchRecords?: SearchRecord[];
  markdown: string;
}

export interface PageContent
  extends
    PluginPageContent,
    Partial<
      Pick<CompiledFile, 'titleId' | 'titleContent' | 'hideTitle' | 'frontMatter' | 'editUrl' | 'lastUpdate'>
    >,
    Partial<Pick<SitePage, 'head' | 'image' | 'keywords' | 'unlisted'>> {
  /** A component of `module` that takes the place of the theme's `DocPage`. The content is its children. */
  layout?: { component: string; props?: JsonObject };
  /** From the top of its section down to the page. Search and `llms.txt` group by them. */
  breadcrumbs?: Breadcrumb[];
}
