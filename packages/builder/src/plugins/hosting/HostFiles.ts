import { splitHref } from '@lectern/theme/model';
import { readText, type Files, type FinishedSite, type SiteHost } from '../../toolkit.ts';
import type { ScriptPolicy } from './ScriptPolicy.ts';

const FOR_EVER = 'Cache-Control: public, max-age=31536000, immutable';
// Netlify, which sets this variable, needs the `!` to redirect from a path that has a file. Cloudflare rejects it.
const FORCE = process.env.NETLIFY ? '!' : '';
const OWN_ASSETS = ['lectern-', 'page-', 'sidebar-'];

/** Hosts read `*` and `:name` as patterns, and a space or line end as the end of a field. */
const plainPath = (path: string) => path.replace(/[*:]/g, (sign) => (sign === '*' ? '%2A' : '%3A'));
const plainTarget = (url: string) =>
  url.replace(/[^!-~]+/g, (text) => encodeURIComponent(text.toWellFormed()));

/** `_redirects` and `_headers`, which Netlify and Cloudflare Pages read, for all the locales of a site. */
export class HostFiles {
  private readonly policy: ScriptPolicy;
  /** That of the default locale, which is added first. */
  private base?: string;
  private readonly redirects: string[] = [];
  private readonly cached: string[] = [];
  /** The site's own files of these names. Their rules come first. */
  private readonly own = new Map<string, string>();

  constructor(policy: ScriptPolicy) {
    this.policy = policy;
  }

  add({ redirects, staticFiles }: FinishedSite, site: SiteHost): void {
    const { base } = site;
    this.base ??= base;
    for (const [route, { to, anchors, isTemporary }] of redirects) {
      // A server never sees the anchor, so a rule that depends on one is left to the HTML page.
      if (to === undefined || anchors) continue;
      const { path, search, hash } = splitHref(to);
      const rule = `${plainPath(site.url(route))} ${plainTarget((to.startsWith('/') ? plainPath(path) : path) + search + hash)} ${isTemporary ? 302 : 301}`;
      this.redirects.push(rule + FORCE);
    }
    // What a site keeps in static/assets/ has no hash in its name.
    const isShared = [...staticFiles.keys()].some((path) => path.startsWith('/assets/'));
    this.cached.push(
      ...(isShared ? OWN_ASSETS : ['']).map((prefix) => `${plainPath(base)}assets/${prefix}*`),
    );
    for (const name of ['_redirects', '_headers']) {
      const file = staticFiles.get(`/${name}`);
      if (file) this.own.set(name, readText(file).trimEnd());
    }
  }

  files(): Files {
    const ownHeaders = this.own.get('_headers') ?? '';
    const policy = /^\s*content-security-policy:/im.test(ownHeaders)
      ? []
      : [`  Content-Security-Policy: ${this.policy.header}`];
    const headers = [
      `${plainPath(this.base ?? '/')}*`,
      ...policy,
      '  X-Content-Type-Options: nosniff',
      ...this.cached.flatMap((pattern) => [pattern, `  ${FOR_EVER}`]),
    ];
    const text = (...lines: (string | undefined)[]) =>
      lines.flatMap((line) => (line ? `${line}\n` : [])).join('');
    return {
      _redirects: text(this.own.get('_redirects'), ...this.redirects),
      _headers: text(ownHeaders, ...headers),
    };
  }
}
