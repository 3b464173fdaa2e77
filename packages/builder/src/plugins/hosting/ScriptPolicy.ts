import { createHash } from 'node:crypto';
import { unescapeHtml } from '../../toolkit.ts';

const SCRIPT = /<script\b([^>]*)>([^]*?)<\/script\s*>/gi;
const IS_DATA = /\stype=["']?(?!["']|(module|(text|application)\/javascript|importmap)\b)/i;
const TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^<>"'])*>/gi;
const HANDLER = /\son[a-z]+\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;

/** A Content-Security-Policy that allows the site's own scripts and exactly those that its pages hold. */
export class ScriptPolicy {
  private readonly inline = new Set<string>();
  private readonly origins = new Set<string>();
  private hasHandlers = false;

  allowSources(sources: string[]): void {
    for (const source of sources) this.origins.add(source);
  }

  allowScriptsOf(html: string): void {
    for (const [, attributes = '', code = ''] of html.matchAll(SCRIPT)) {
      const origin = /\ssrc=["']?((?:https?:)?\/\/[\w.:-]+)/.exec(attributes)?.[1];
      if (origin) this.origins.add(origin.replace(/^\/\//, ''));
      else if (code && !IS_DATA.test(attributes)) this.inline.add(code);
    }
  }

  /** The same for a file that a person wrote, which may have handlers such as `onclick` too. */
  allowDocument(text: string): void {
    // A browser hashes a script after it has made the line ends alike.
    const html = text.replace(/\r\n?/g, '\n');
    this.allowScriptsOf(html);
    for (const [tag] of html.replace(SCRIPT, '').matchAll(TAG))
      for (const [, double, single, bare = ''] of tag.matchAll(HANDLER)) {
        this.inline.add(unescapeHtml(double ?? single ?? bare));
        this.hasHandlers = true;
      }
  }

  get header(): string {
    const hashes = [...this.inline].map(
      (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    );
    const keywords = ["'self'", ...(this.hasHandlers ? ["'unsafe-hashes'"] : [])];
    return `script-src ${[...keywords, ...[...this.origins].sort(), ...hashes.sort()].join(' ')}; object-src 'none'; base-uri 'self'`;
  }
}
