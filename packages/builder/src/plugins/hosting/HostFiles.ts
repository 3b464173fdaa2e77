import { readFileSync } from 'node:fs';
import { splitHref } from '@lectern/theme/model';
import { readText, type Files, type FinishedSite, type SiteHost } from '../../toolkit.ts';
import { addHeader, headersText, nameOf, readHeaderRules, type HeaderRules } from './headerRules.ts';
import type { HostRules } from './HostRules.ts';
import type { Host } from './hostWarnings.ts';
import { plainPath } from './pathPattern.ts';
import { patternsLast, readRedirectLines, type RedirectLine } from './redirectRules.ts';
import type { ScriptPolicy } from './ScriptPolicy.ts';

const CACHE_FOREVER = 'Cache-Control: public, max-age=31536000, immutable';
const OWN_ASSETS = ['lectern-', 'page-', 'sidebar-'];

/** Hosts read a space or line end as the end of a field. */
const plainTarget = (url: string) =>
  url.replace(/[^!-~]+/g, (text) => encodeURIComponent(text.toWellFormed()));

/** Collects the redirects and headers of all the locales of a site, and writes them as each host reads them. */
export class HostFiles {
  host?: Host;
  private readonly policy: ScriptPolicy;
  private readonly bases: string[] = [];
  private readonly redirects: RedirectLine[] = [];
  private readonly cached: string[] = [];
  /** From the site's own `_redirects` and `_headers`. They win over Lectern's. */
  private ownRedirects: RedirectLine[] = [];
  private ownHeaders: HeaderRules = new Map();
  private hasVercelFile = false;

  constructor(policy: ScriptPolicy) {
    this.policy = policy;
  }

  add({ pages, redirects, staticFiles }: FinishedSite, site: SiteHost): void {
    const { base } = site;
    this.bases.push(base);
    // Netlify, which sets this variable, needs a `!` to redirect from a path that has a file. Cloudflare rejects it.
    const isNetlify = this.host ? this.host === 'netlify' : Boolean(process.env.NETLIFY);
    const pageRoutes = new Set(pages.map(({ route }) => route.toLowerCase()));
    for (const [route, { to: target, anchors, isTemporary }] of redirects) {
      // A server never sees the anchor, so a rule that depends on one is left to the HTML page.
      if (target === undefined || anchors) continue;
      const { path, search, hash } = splitHref(target);
      const from = plainPath(site.url(route));
      const to = plainTarget((target.startsWith('/') ? plainPath(path) : path) + search + hash);
      const status = isTemporary ? 302 : 301;
      const force = isNetlify && !pageRoutes.has(route.toLowerCase()) ? '!' : '';
      this.redirects.push({ from, to, status, text: `${from} ${to} ${status}${force}` });
    }
    // What a site keeps in static/assets/ has no hash in its name.
    const isShared = [...staticFiles.keys()].some((path) => path.startsWith('/assets/'));
    this.cached.push(
      ...(isShared ? OWN_ASSETS : ['']).map((prefix) => `${plainPath(base)}assets/${prefix}*`),
    );
    if (this.bases.length === 1) this.addStatic(staticFiles);
  }

  private addStatic(files: FinishedSite['staticFiles']): void {
    for (const [path, file] of files) {
      if (path === '/_redirects') this.ownRedirects = readRedirectLines(readText(file), file);
      else if (path === '/_headers') this.ownHeaders = readHeaderRules(readText(file));
      else if (/\.html?$/i.test(path)) this.policy.allowDocument(readFileSync(file, 'utf8'));
    }
    this.hasVercelFile = files.has('/vercel.json');
  }

  get rules(): HostRules {
    const headers = new Map(this.ownHeaders);
    const everyPath = `${plainPath(this.bases[0] ?? '/')}*`;
    const hasPolicy = [...headers.values()]
      .flat()
      .some((line) => !line.startsWith('!') && nameOf(line) === 'content-security-policy');
    if (!hasPolicy) addHeader(headers, everyPath, `Content-Security-Policy: ${this.policy.header}`);
    addHeader(headers, everyPath, 'X-Content-Type-Options: nosniff');
    for (const pattern of this.cached) addHeader(headers, pattern, CACHE_FOREVER);
    const { first, last } = patternsLast([...this.ownRedirects, ...this.redirects]);
    return { bases: this.bases, redirects: [...first, ...last], headers };
  }

  async files(): Promise<Files> {
    const { rules, host } = this;
    const files: Files = {
      _redirects: rules.redirects.map(({ text }) => `${text}\n`).join(''),
      _headers: headersText(rules.headers),
      // Or GitHub Pages would turn each `index.md` into a page of its own.
      '.nojekyll': '',
    };
    if (host === 'nginx') {
      const { NGINX_FILE, nginxConfig } = await import('./nginxConfig.ts');
      files[NGINX_FILE] = nginxConfig(rules);
    }
    if (host === 'vercel' && !this.hasVercelFile)
      files['vercel.json'] = (await import('./vercelConfig.ts')).vercelConfig(rules);
    return files;
  }
}
