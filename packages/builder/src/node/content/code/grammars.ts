import { createRequire } from 'node:module';
import { languages, type Grammar } from 'prism-code-editor/prism';
import { improveBash } from '../../../client/highlight/improveBash.ts';

const require = createRequire(import.meta.url);

/** These languages embed others, whose grammars must be loaded first. */
const EMBEDDED = new Map(
  ['markup', 'vue', 'svelte', 'astro', 'php', 'aspnet'].map((name) => [
    name,
    ['css', 'javascript', 'typescript'],
  ]),
);

const tried = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'none', 'mermaid']);

/** Loads a grammar when a page first uses it: all three hundred would take longer than a small site's build. */
export function grammarOf(name: string): Grammar | undefined {
  if (!tried.has(name) && /^[\w-]+$/.test(name)) {
    tried.add(name);
    EMBEDDED.get(name)?.forEach(grammarOf);
    try {
      require(`prism-code-editor/prism/languages/${name}`);
    } catch {
      // No file has the name, but it may be another name for a rare language.
      require('prism-code-editor/prism/languages');
    }
    if (name === 'bash' && languages.bash) improveBash(languages.bash);
  }
  return Object.hasOwn(languages, name) ? languages[name] : undefined;
}
