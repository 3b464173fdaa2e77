import { dirname, join, resolve } from 'node:path';
import { contentComponentNames } from '@lectern/theme/model';
import type { Root } from 'hast';
import { componentNameOf, MODULES, plainSpecifier } from '../../../plugins/docusaurus/modules.ts';
import { mapRequires, rawImportPath } from '../../../plugins/docusaurus/syntax.ts';
import type { Area } from '../../config/areas.ts';
import type { Config } from '../../config/loadConfig.ts';
import { originalFile, translatedFile } from '../../config/locales.ts';
import { isFile, isFolder, MARKDOWN_FILE, relativePath } from '../../files/paths.ts';
import { readText } from '../../files/readText.ts';
import { lineAt } from '../../model/lines.ts';
import { InputError, type Place } from '../../model/problem.ts';
import { suggest } from '../../model/suggest.ts';
import { exportedStrings, freeNames, importedName, parseScript } from './script.ts';

/** The components that need no import. Those named here exist only until the page is compiled. */
export const BUILT_INS: ReadonlySet<string> = new Set([
  ...contentComponentNames,
  'DocCardList',
  'Head',
  'TOCInline',
  'ThemedImage',
]);

export interface ImportedFile extends Place {
  /** The path as the page wrote it. */
  written: string;
  /** The same, but independent of the page's folder. */
  specifier: string;
}

/** What a page's `import` and `export` blocks declare. */
export interface Declarations {
  /** Local names of built-in components. */
  builtIns: Map<string, string>;
  /** Local names of Markdown files, which are compiled into the page. */
  partials: Map<string, ImportedFile & { path: string }>;
  /** Names whose text is known: exported strings, and files that were imported as text. */
  texts: Map<string, string>;
  /** Makes a relative path independent of the page's folder. */
  locate: (path: string) => string;
  /** Every other name, which needs the code below. */
  names: Set<string>;
  code: string[];
  /** What that code uses without declaring it. */
  uses: Set<string>;
  files: ImportedFile[];
  /** The code matters even if the page uses none of it, as an imported style sheet or a layout does. */
  hasEffect: boolean;
}

export function readDeclarations(tree: Root, file: string, { root, areas }: Config): Declarations {
  const locate = (path: string) =>
    path.startsWith('.') ? `@site/${relativePath(root, relativeImport(file, path, areas))}` : path;
  const found: Declarations = {
    texts: new Map(),
    locate,
    builtIns: new Map(),
    partials: new Map(),
    names: new Set(),
    code: [],
    uses: new Set(),
    files: [],
    hasEffect: false,
  };

  for (const node of tree.children) {
    if (node.type !== 'mdxjsEsm') continue;
    const firstLine = node.position?.start.line ?? 1;
    const { program, module } = parseScript(node.value, { file, line: firstLine });
    for (const name of freeNames(program)) found.uses.add(name);
    for (const { exportName, localName } of module.staticExports.flatMap(({ entries }) => entries)) {
      if (localName.name) found.names.add(localName.name);
      found.hasEffect ||= exportName.kind === 'Default';
    }

    for (const statement of program.body) {
      const source = 'source' in statement ? statement.source : null;
      if (!source) {
        for (const [name, text] of exportedStrings(statement)) found.texts.set(name, text);
        found.code.push(mapRequires(node.value.slice(statement.start, statement.end), locate));
        continue;
      }
      const written = source.value;
      const raw = rawImportPath(written);
      const specifier = raw === undefined ? locate(written) : `${locate(raw)}?raw`;
      const imported = {
        file,
        line: firstLine + lineAt(node.value, statement.start) - 1,
        written,
        specifier,
      };
      const bindings = statement.type === 'ImportDeclaration' ? statement.specifiers : [];
      const [only] = bindings.length === 1 && bindings[0]?.type === 'ImportDefaultSpecifier' ? bindings : [];
      // Docusaurus has pages merge their partials' `toc` by hand. Here the headings join by themselves.
      const tocs = bindings.filter((binding) => importedName(binding) === 'toc');
      const [partial] =
        bindings.length === tocs.length + 1
          ? bindings.filter((binding) => importedName(binding) === 'default')
          : [];
      const themeNames = bindings.filter((binding) => BUILT_INS.has(importedName(binding)));

      const component = componentNameOf(written);
      const textFile = join(root, /^@site\/(.*)\?raw$/.exec(specifier)?.[1] ?? '');
      if (only && isFile(textFile)) found.texts.set(only.local.name, readText(textFile));
      if (component && !BUILT_INS.has(component)) checkThemeImport(imported, component, root);

      if (only && component && BUILT_INS.has(component)) {
        found.builtIns.set(only.local.name, component);
      } else if (
        written === '@lectern/theme' &&
        bindings.length > 0 &&
        themeNames.length === bindings.length
      ) {
        for (const binding of bindings) found.builtIns.set(binding.local.name, importedName(binding));
      } else if (partial && MARKDOWN_FILE.test(written) && specifier.startsWith('@site/')) {
        for (const { local } of tocs) {
          found.names.add(local.name);
          found.code.push(`const ${local.name} = [];`);
        }
        found.partials.set(partial.local.name, {
          ...imported,
          path: translatedFile(join(root, specifier.slice('@site/'.length)), areas),
        });
      } else {
        for (const binding of bindings) found.names.add(binding.local.name);
        found.hasEffect ||= statement.type === 'ImportDeclaration' && bindings.length === 0;
        found.files.push(imported);
        found.code.push(
          node.value.slice(statement.start, source.start) +
            JSON.stringify(specifier) +
            node.value.slice(source.end, statement.end),
        );
      }
    }
  }
  return found;
}

const isScript = (path: string) =>
  ['', '.js', '.jsx', '.ts', '.tsx'].some((extension) => isFile(path + extension));

/** A translation may import what lies beside it, or beside its original. */
function relativeImport(file: string, written: string, areas: Area[]): string {
  const beside = resolve(dirname(file), written);
  return isScript(beside) ? beside : resolve(dirname(originalFile(file, areas)), written);
}

function checkThemeImport({ file, line, written }: ImportedFile, name: string, root: string): void {
  const own = join(root, 'src/theme', name);
  if (MODULES.has(plainSpecifier(written)) || isFolder(own) || isScript(own)) return;
  const known = [...BUILT_INS].map((builtIn) => `@theme/${builtIn}`);
  const advice = suggest(written, known, `It has ${[...BUILT_INS].join(', ')}.`);
  throw new InputError({ file, line, message: `The theme has no component "${written}". ${advice}` });
}
