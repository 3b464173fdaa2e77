import { formatLabel, inlineJson, type KnownPage } from '@lectern/theme/model';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import {
  DATA_FILE,
  MARKDOWN_TWIN,
  NOT_FOUND_DATA,
  NOT_FOUND_PAGE,
  redirectTarget,
  type BootData,
  type RedirectRule,
  type RouteData,
} from '../../client/protocol.ts';
import { Screen } from '../../client/Screen.tsx';
import type { Bundle } from '../bundle/bundle.ts';
import { explainFailure } from '../bundle/explainFailure.ts';
import { contentHash } from '../files/hash.ts';
import { escapeHtml, unescapeHtml } from '../model/escape.ts';
import type { LoadedPage } from '../model/page.ts';
import { InputError, messageOf, type Place } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { absoluteUrl, urlOf } from '../model/urls.ts';
import { gtagId } from './analytics.ts';
import { documentStart, htmlDocument } from './document.ts';
import { splitHoisted } from './headTags.ts';
import { withFeedback } from './withFeedback.ts';

/** The two files of a route. */
export interface Rendered {
  html: string;
  json: string;
}

/** What only the dev server adds. */
export type DevNotes = Pick<RouteData, 'problems' | 'failed' | 'devVersion'>;

const REDIRECT_SCRIPT = `location.replace((${redirectTarget.toString().replace(/\s*\n\s*/g, ' ')})(JSON.parse(document.getElementById('rule').textContent), location.search, location.hash))`;

function toJson(place: Place, data: RouteData): string {
  try {
    return JSON.stringify(data);
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    const message = `A plugin gave the page "${data.page?.title}" data that is not JSON: ${reason}. Use only plain values.`;
    throw new InputError({ ...place, message });
  }
}

/** Renders the routes of one site with one bundle. */
export class Renderer {
  private readonly site: Site;
  private readonly bundle: Bundle;
  private readonly shell: string;

  constructor(site: Site, bundle: Bundle) {
    this.site = site;
    this.bundle = bundle;
    this.shell = contentHash(JSON.stringify([bundle.shell, site.data, site.locale.labels]));
  }

  page(compiled: LoadedPage, place: Place, notes: DevNotes = {}): Rendered {
    const { site, bundle, shell } = this;
    const loaded = withFeedback(compiled, site, bundle);
    const { locale } = site;
    const { title: siteTitle, labels } = locale;
    const path = loaded.route;
    const page =
      loaded.data.kind === 'doc' && loaded.markdown !== undefined
        ? { ...loaded.data, markdownUrl: urlOf(path + MARKDOWN_TWIN, locale) }
        : loaded.data;
    const modules = (loaded.modules ?? []).flatMap(({ id }) => {
      const module = bundle.modules.get(id);
      return module ? [{ id, ...module }] : [];
    });
    const pathname = urlOf(path, locale);
    let markup: string;
    try {
      const exports = Object.fromEntries(modules.map((module) => [module.id, module.exports]));
      markup = renderToString(
        createElement(Screen, {
          ...bundle.theme,
          site: site.data,
          labels,
          location: { pathname },
          page,
          modules: exports,
        }),
      );
    } catch (error) {
      throw new InputError({
        ...(loaded.modules?.at(-1)?.place ?? place),
        message: `This page failed to render: ${explainFailure(error)}`,
      });
    }

    const { title: ownTitle, tags, body } = splitHoisted(markup);
    const title = loaded.tabTitle ?? page.title;
    const usualTitle =
      title === siteTitle ? title : `${title} ${site.data.titleDelimiter ?? '|'} ${siteTitle}`;
    const tabTitle = ownTitle === undefined ? usualTitle : unescapeHtml(ownTitle);
    const hasCode = modules.length > 0;
    const json = toJson(place, {
      shell,
      page,
      tabTitle,
      modules: hasCode ? Object.fromEntries(modules.map(({ id, script }) => [id, script])) : undefined,
      styles: hasCode ? modules.flatMap(({ styles }) => styles) : undefined,
      baseStyles: loaded.baseStyles,
      redirect: site.redirects.get(path),
      ...notes,
    });

    // The version keeps a cached copy of older data away from newer HTML.
    const dataUrl = `${urlOf(path === NOT_FOUND_PAGE ? NOT_FOUND_DATA : path + DATA_FILE, locale)}?v=${contentHash(json)}`;
    const boot: BootData = {
      site: site.data,
      labels,
      shell,
      pathname,
      trailingSlash: locale.trailingSlash,
      dataUrl,
      devVersion: notes.devVersion,
      gtag: gtagId(site),
    };
    return {
      json,
      html: htmlDocument(site, bundle, {
        loaded: { ...loaded, data: page },
        tabTitle,
        boot,
        entries: [bundle.shell, ...modules],
        tags,
        body,
      }),
    };
  }

  notFound(notes?: DevNotes): Rendered {
    const { routes, labels, locale } = this.site;
    const pages = [...routes.values()].flatMap(({ path, title }): KnownPage[] =>
      title ? [[urlOf(path, locale), title]] : [],
    );
    const data = { kind: 'notFound', title: labels.notFoundTitle, pages } as const;
    return this.page(
      { route: NOT_FOUND_PAGE, data, head: [], problems: [] },
      this.site.config.placeOf(),
      notes,
    );
  }

  redirect(rule: RedirectRule): Rendered {
    const to = rule.to ?? '';
    const href = escapeHtml(to);
    const label = this.site.labels.redirecting;
    const html = [
      documentStart(this.site),
      `<title>${escapeHtml(formatLabel(label, { target: to }))}</title>`,
      `<meta name="color-scheme" content="light dark"><meta name="robots" content="noindex"><link rel="icon" href="data:,">`,
      `<link rel="canonical" href="${escapeHtml(absoluteUrl(to, this.site.config.url))}">`,
      `<script type="application/json" id="rule">${inlineJson(rule)}</script><script>${REDIRECT_SCRIPT}</script>`,
      `<noscript><meta http-equiv="refresh" content="0; url=${href}"></noscript>`,
      `</head><body><main><p>${formatLabel(escapeHtml(label), { target: `<a href="${href}">${href}</a>` })}</p></main></body></html>\n`,
    ].join('');
    return { html, json: JSON.stringify({ shell: this.shell, redirect: rule } satisfies RouteData) };
  }
}
