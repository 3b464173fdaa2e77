import { contentHash } from '../../files/hash.ts';
import { BUILT_INS, builtInImport, PAGE_LISTS } from '../../model/builtIns.ts';
import { extraImport, EXTRAS } from '../../model/extras.ts';
import type { PageModule } from '../../model/page.ts';
import { InputError } from '../../model/problem.ts';
import { applyEdits, requireEdits } from './calls.ts';
import type { Document } from './loadDocument.ts';
import { asProgram, freeNames, parseScript } from './script.ts';

const BROWSER_GLOBALS = new Set([
  'window',
  'document',
  'navigator',
  'localStorage',
  'alert',
  'React',
  'require',
  'props',
  'frontMatter',
  'toc',
]);

/** Collects the expressions of one document as numbered slots, and writes the module that fills them. */
export class Slots {
  private readonly expressions: string[] = [];
  private readonly uses = new Set<string>();
  private firstLine?: number;
  private readonly document: Document;

  private readonly siteComponents: ReadonlyMap<string, string>;
  /** What the compiler itself needs on this page, with the name that each line brings in. */
  private readonly imports = new Map<string, string | undefined>();

  constructor(document: Document, siteComponents: ReadonlyMap<string, string>) {
    this.siteComponents = siteComponents;
    this.document = document;
  }

  /** The first name in an expression that nothing defines. */
  undefinedName(expression: string, line: number): string | undefined {
    const { names, missing, partials, builtIns } = this.document.declarations;
    return [...freeNames(this.parse(expression, line))].find(
      (name) =>
        ![
          names,
          missing,
          partials,
          builtIns,
          BUILT_INS,
          EXTRAS,
          BROWSER_GLOBALS,
          this.siteComponents,
          new Set(this.imports.values()),
        ].some((known) => known.has(name)) && !(name in globalThis),
    );
  }

  add(expression: string, line: number): number {
    const missing = this.undefinedName(expression, line);
    if (missing) {
      const message = `"${missing}" is not defined. Import or export it, or write "\\{" to show the "{" as text.`;
      throw new InputError({ file: this.document.source.file, line, message });
    }
    const program = this.parse(expression, line);
    for (const name of freeNames(program)) this.uses.add(name);
    this.firstLine ??= line;
    const requires = requireEdits(program, this.document.declarations.locate);
    return this.expressions.push(applyEdits(asProgram(expression), requires)) - 1;
  }

  addImport(line: string, name?: string): void {
    this.imports.set(line, name);
  }

  get isNeeded(): boolean {
    return this.imports.size > 0 || this.expressions.length > 0 || this.document.declarations.hasEffect;
  }

  toModule(): PageModule {
    const { declarations, source } = this.document;
    const used = [...new Set([...this.uses, ...declarations.uses])].filter(
      (name) => !declarations.names.has(name),
    );
    const parameters = used.includes('toc') ? 'props, toc = lecternUseToc()' : 'props';
    const code = [
      ...used.flatMap((name) => this.provide(name) ?? []),
      ...this.imports.keys(),
      ...declarations.code,
      `export const lecternSlots = (${parameters}) => [${this.expressions.join(',')}];`,
    ].join('\n');
    return {
      id: contentHash(code),
      code,
      files: declarations.files,
      place: { file: source.file, line: this.firstLine ?? 1 },
    };
  }

  /** The import or declaration for a name that the page uses but does not declare. */
  private provide(name: string): string | undefined {
    const { declarations, source } = this.document;
    const partial = declarations.partials.get(name);
    if (partial) return `import ${name} from ${JSON.stringify(partial.specifier)};`;
    if (declarations.missing.has(name)) return `const ${name} = () => null;`;
    if (name === 'frontMatter') return `const frontMatter = ${JSON.stringify(source.rawFrontMatter)};`;
    if (name === 'toc') return `import { useToc as lecternUseToc } from '${PAGE_LISTS}';`;
    if (name === 'React') return `import React from 'react';`;
    return (
      declarations.builtIns.get(name)?.importLine ??
      this.siteComponents.get(name) ??
      (BUILT_INS.has(name) ? builtInImport(name) : extraImport(name))
    );
  }

  private parse(expression: string, line: number) {
    return parseScript(asProgram(expression), { file: this.document.source.file, line }).program;
  }
}
