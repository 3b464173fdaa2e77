import { createHash } from 'node:crypto';

const SCRIPT = /<script\b([^>]*)>([^]*?)<\/script>/g;
const IS_DATA = /\stype="(?!module"|text\/javascript"|importmap")/;

/** A Content-Security-Policy that allows the site's own scripts and exactly those that its pages hold. */
export class ScriptPolicy {
  private readonly inline = new Set<string>();
  private readonly origins = new Set<string>();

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

  get header(): string {
    const hashes = [...this.inline].map(
      (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    );
    return `script-src ${["'self'", ...[...this.origins].sort(), ...hashes.sort()].join(' ')}; object-src 'none'; base-uri 'self'`;
  }
}
