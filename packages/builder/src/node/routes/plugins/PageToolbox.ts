import { basename, dirname, extname, resolve } from 'node:path';
import { createAnchors, MAIN_ID } from '@lectern/theme/model';
import { ROOT_ID } from '../../../client/protocol.ts';
import { summarize } from '../../content/summary.ts';
import { isInside } from '../../files/paths.ts';
import { originalFile } from '../../files/translations.ts';
import { Linker } from '../../links/linker.ts';
import type { PageModule } from '../../model/page.ts';
import type { CompiledFile, CompileOptions, PageTools } from '../../model/pluginContent.ts';
import type { Problem } from '../../model/problem.ts';
import type { Highlight, Site } from '../../model/site.ts';
import { routeFrom, urlOf } from '../../model/urls.ts';
import { categoryCards } from '../categoryCards.ts';
import { compileFile } from '../compileFile.ts';
import type { Sources } from '../Sources.ts';
import { createSafeMarkdown } from './safeMarkdown.ts';

const asWarning = <Item>(item: Item) => ({ ...item, kind: 'warning' as const });

/** The tools that one page of a plugin is made with. It collects the code, anchors, links and faults that they meet. */
export class PageToolbox {
  readonly tools: PageTools;
  private readonly problems: Problem[] = [];
  private readonly warnings: Problem[] = [];
  private readonly linkers: Linker[];
  private readonly warningLinks: Linker;
  private readonly modules = new Map<string, PageModule>();
  private readonly anchors = new Set<string>();
  private readonly freeAnchor = createAnchors([MAIN_ID, ROOT_ID]);
  private readonly uniqueAnchor = (wanted: string) => {
    const anchor = this.freeAnchor(wanted);
    this.anchors.add(anchor);
    return anchor;
  };
  private readonly site: Site;
  private readonly route: string;
  private readonly sources: Sources;
  private readonly highlight?: Highlight;

  constructor(site: Site, route: string, sources: Sources, highlight?: Highlight) {
    this.site = site;
    this.route = route;
    this.sources = sources;
    this.highlight = highlight;
    const origin = { route, folder: site.config.root };
    const links = new Linker(site.targets, this.problems, origin);
    this.linkers = [links];
    this.warningLinks = new Linker(site.targets, this.warnings, origin);
    this.tools = {
      markdown: createSafeMarkdown(({ brokenLinks }) => (brokenLinks ? this.warningLinks : links)),
      compile: (file, options = {}) => this.compile(resolve(site.config.root, file), options),
      link: (href, place) => links.link(href, place),
      anchor: this.uniqueAnchor,
      image(path, place) {
        const { url, size } = links.file(path, place);
        return { src: url, ...size };
      },
    };
  }

  results() {
    return {
      modules: [...this.modules.values()],
      anchors: this.anchors,
      anchorLinks: [
        ...this.linkers.flatMap(({ anchorLinks }) => anchorLinks),
        ...this.warningLinks.anchorLinks.map(asWarning),
      ],
      problems: [...this.problems, ...this.warnings.map(asWarning)],
    };
  }

  private async compile(
    file: string,
    {
      route: ownRoute,
      title: defaultTitle = basename(file, extname(file)),
      transform,
      markdown,
      editUrl,
      lastUpdate,
    }: CompileOptions,
  ): Promise<CompiledFile> {
    const { site, sources, problems, highlight, uniqueAnchor } = this;
    const { folders } = site.targets;
    const original = originalFile(file, folders);
    const source = sources.readTranslation(file, original);
    const route = ownRoute === undefined ? this.route : routeFrom(ownRoute);
    const folder = folders.findLast((other) => isInside(other.folder, original))?.folder ?? dirname(original);
    const links = new Linker(site.targets, problems, { route, folder });
    this.linkers.push(links);

    const { heading, excerpt } = summarize(source.body, site.variables);
    const { title, description = excerpt } = source.frontMatter;
    const {
      modules = [],
      anchors = [],
      ...compiled
    } = await compileFile(
      {
        source,
        title: title || heading || defaultTitle,
        description,
        home: { folder, route, editUrl, lastUpdate },
      },
      {
        site,
        links,
        problems,
        highlight,
        transform,
        markdown,
        categoryCards: () => categoryCards([]),
        embedding: { url: route === this.route ? undefined : urlOf(route, site.locale), uniqueAnchor },
      },
    );
    for (const module of modules) this.modules.set(module.id, module);
    // Ids in SVG and in code are never renamed. They are reserved here, so that nothing else takes them.
    for (const anchor of anchors) if (!this.anchors.has(anchor)) uniqueAnchor(anchor);
    return compiled;
  }
}
