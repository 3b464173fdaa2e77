import { relative, resolve, sep } from 'node:path';
import type { Pluggable } from 'unified';
import { isFile, isInside, readText } from '../../../toolkit.ts';
import { rehypePipeline, remarkPipeline, type ListsFor, type PluginLists } from '../markdown/pipeline.ts';
import type { Omissions } from './Omissions.ts';
import { markdownPlugins } from './plugins.ts';
import type { Settings } from './Settings.ts';

interface Instance extends PluginLists {
  math: boolean;
}

const isPluggable = (entry: unknown): entry is Pluggable => Boolean(entry);

/** Docusaurus 2 has an older MDX, which keeps indented code and HTML blocks as Markdown has them. */
function isVersion2(root: string): boolean {
  const file = resolve(root, 'package.json');
  return isFile(file) && /"@docusaurus\/core":\s*"[~^]?2\./.test(readText(file));
}

/** How a site's Markdown is read. Each docs area, blog and folder of pages has plugins of its own. */
export class MarkdownSettings {
  private readonly instances: (Instance & { folder: string; copies: RegExp })[] = [];
  private readonly settings: Settings;
  private readonly maintainCase: boolean;
  private readonly root: string;
  private readonly omissions: Omissions;

  constructor(config: Settings, root: string, omissions: Omissions) {
    this.settings = config.part('markdown').ignore('mermaid', 'hooks', 'mdx1Compat', 'preprocessor');
    this.maintainCase = this.settings.part('anchors').get('maintainCase') === true;
    this.root = root;
    this.omissions = omissions;
  }

  /** Adds the plugins of a docs area, or of the pages. */
  add(kind: 'docs' | 'pages', options: Settings): void {
    const id = (options.text('id') ?? 'default').replace(/^default$|[^\w-]/g, '');
    const translations = `i18n/[^/]+/docusaurus-plugin-content-${kind}${id && `-${id}`}`;
    const versions = kind === 'docs' ? `|${id && `${id}_`}versioned_docs` : '';
    this.instances.push({
      ...this.read(options),
      folder: resolve(this.root, options.text('path') ?? (kind === 'docs' ? 'docs' : 'src/pages')),
      copies: new RegExp(`^(${translations}${versions})/`),
    });
    // The innermost folder decides.
    this.instances.sort((a, b) => b.folder.length - a.folder.length);
  }

  /** The `markdown` of Lectern's config. */
  forSite(): Record<string, unknown> {
    const { instances, root } = this;
    const listsFor: ListsFor = (file) => {
      const path = relative(root, file).replaceAll(sep, '/');
      return (
        instances.find(({ copies }) => copies.test(path)) ??
        instances.find(({ folder }) => isInside(folder, file))
      );
    };
    return this.toConfig(instances, listsFor);
  }

  forBlog(options: Settings): Record<string, unknown> {
    const instance = this.read(options);
    return this.toConfig([instance], () => instance);
  }

  private toConfig(instances: Instance[], listsFor: ListsFor): Record<string, unknown> {
    const hasOldParser = isVersion2(this.root);
    const anchors = { maintainCase: this.maintainCase, dropsLinkLabels: hasOldParser };
    return {
      format: this.settings.get('format') ?? (hasOldParser ? undefined : 'mdx'),
      math: instances.some(({ math }) => math),
      remarkPlugins: [remarkPipeline(listsFor, anchors)],
      rehypePlugins: instances.some(({ rehype }) => rehype.length > 0) ? [rehypePipeline(listsFor)] : [],
    };
  }

  private read(options: Settings): Instance {
    let math = false;
    const list = (...keys: string[]) => {
      const { kept, replaced } = markdownPlugins(keys.flatMap((key) => options.list(key)));
      math ||= replaced.includes('remark-math');
      for (const name of replaced)
        if (!/^(remark|rehype)-|npm2yarn/.test(name)) this.omissions.inConfig(`The plugin "${name}"`, name);
      return kept.filter(isPluggable);
    };
    const lists = {
      early: list('beforeDefaultRemarkPlugins'),
      late: list('remarkPlugins'),
      rehype: list('beforeDefaultRehypePlugins', 'rehypePlugins'),
    };
    return { ...lists, math };
  }
}
