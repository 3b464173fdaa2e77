import { dirname, join, resolve } from 'node:path';
import type { Root } from 'hast';
import type { ESTree } from 'vite';
import { IMPORT_SUFFIXES, onDisk } from '../../files/onDisk.ts';
import { isFile, linkTarget, MARKDOWN_FILE, relativePath } from '../../files/paths.ts';
import { readText } from '../../files/readText.ts';
import { originalFile, translatedFile } from '../../files/translations.ts';
import type { PageFolder } from '../../model/area.ts';
import { BUILT_INS, builtInImport } from '../../model/builtIns.ts';
import { lineAt } from '../../model/lines.ts';
import type { ImportedFile } from '../../model/page.ts';
import type { ImportMeaning } from '../../model/plugin.ts';
import { problemsOf, type Place, type Problem } from '../../model/problem.ts';
import type { Site } from '../../model/site.ts';
import { applyEdits, requireEdits } from './calls.ts';
import { meaningOfImport } from './pluginHooks.ts';
import { exportedStrings, freeNames, importedName, parseScript } from './script.ts';

/** What a page's `import` and `export` blocks declare. */
export interface Declarations {
  /** Local names of built-in components, each with the line that imports it, for code that needs it. */
  builtIns: Map<string, { component: string; importLine: string }>;
  /** Local names of functions that turn a path of the site into a URL. */
  urlHelpers: Set<string>;
  /** Local names of Markdown files, which are compiled into the page. */
  partials: Map<string, ImportedFile & { path: string }>;
  /** Names whose text is known: exported strings, and files that were imported as text. */
  texts: Map<string, string>;
  /** Makes a relative path independent of the page's folder. */
  locate: (path: string) => string;
  /** Local names of the imports that were reported as errors. Their uses are not reported again. */
  missing: Set<string>;
  /** Every other name, which needs the code below. */
  names: Set<string>;
  code: string[];
  /** What that code uses without declaring it. */
  uses: Set<string>;
  files: ImportedFile[];
  /** The code matters even if the page uses none of it, as an imported style sheet or a layout does. */
  hasEffect: boolean;
}

/** An `import`, or an `export … from`. */
interface ImportStatement {
  /** The path, as the page wrote it. */
  written: string;
  place: Place;
  bindings: ESTree.ImportDeclarationSpecifier[];
  /** It is an import with no names, as in `import './page.css'`. */
  isBare: boolean;
  /** The statement's code, with another path. */
  codeWith: (specifier: string) => string;
}

export function readDeclarations(tree: Root, file: string, site: Site, problems: Problem[]): Declarations {
  const { root } = site.config;
  const { folders } = site.targets;
  function fromSite(specifier: string): string {
    const [, path, query] = /^(\.[^?]*)(.*)$/s.exec(specifier) ?? [];
    return path ? `@site/${relativePath(root, relativeImport(file, path, folders))}${query}` : specifier;
  }
  const locate = (path: string) => fromSite(meaningOfImport(path, { file, line: 1 }, site).specifier ?? path);
  /** One faulty import must not hide the page's other problems. */
  function meaningOrFault(written: string, place: Place): ImportMeaning & { isFaulty?: boolean } {
    try {
      return meaningOfImport(written, place, site);
    } catch (error) {
      problems.push(...problemsOf(error));
      return { isFaulty: true };
    }
  }
  const found: Declarations = {
    texts: new Map(),
    locate,
    builtIns: new Map(),
    urlHelpers: new Set(),
    partials: new Map(),
    missing: new Set(),
    names: new Set(),
    code: [],
    uses: new Set(),
    files: [],
    hasEffect: false,
  };

  function addImport({ written, place, bindings, isBare, codeWith }: ImportStatement): void {
    const { component, isUrlHelper, ...meaning } = meaningOrFault(written, place);
    const specifier = fromSite(meaning.specifier ?? written);
    const imported = { ...place, written, specifier };
    const [only] = bindings.length === 1 && bindings[0]?.type === 'ImportDefaultSpecifier' ? bindings : [];
    // In other tools, a page imports a partial's `toc` to merge it with its own. Lectern merges headings itself, so
    // that import becomes an empty list.
    const tocs = bindings.filter((binding) => importedName(binding) === 'toc');
    const [partial] =
      bindings.length === tocs.length + 1
        ? bindings.filter((binding) => importedName(binding) === 'default')
        : [];
    const themeNames = bindings.filter((binding) => BUILT_INS.has(importedName(binding)));

    const textFile = join(root, /^@site\/(.*)\?raw$/.exec(specifier)?.[1] ?? '');
    if (only && isFile(textFile)) found.texts.set(only.local.name, readText(textFile));
    if (isUrlHelper) for (const { local } of bindings) found.urlHelpers.add(local.name);

    if (meaning.isFaulty) {
      for (const { local } of bindings) found.missing.add(local.name);
    } else if (only && component && BUILT_INS.has(component)) {
      const importLine = `import ${only.local.name} from ${JSON.stringify(specifier)};`;
      found.builtIns.set(only.local.name, { component, importLine });
    } else if (written === '@lectern/theme' && bindings.length > 0 && themeNames.length === bindings.length) {
      for (const binding of bindings) {
        const name = importedName(binding);
        found.builtIns.set(binding.local.name, {
          component: name,
          importLine: builtInImport(name, binding.local.name),
        });
      }
    } else if (partial && MARKDOWN_FILE.test(written) && specifier.startsWith('@site/')) {
      for (const { local } of tocs) {
        found.names.add(local.name);
        found.code.push(`const ${local.name} = [];`);
      }
      found.partials.set(partial.local.name, {
        ...imported,
        path: translatedFile(onDisk(join(root, specifier.slice('@site/'.length))), folders),
      });
    } else {
      for (const binding of bindings) found.names.add(binding.local.name);
      found.hasEffect ||= isBare;
      found.files.push(imported);
      found.code.push(codeWith(specifier));
    }
  }

  for (const node of tree.children) {
    if (node.type !== 'mdxjsEsm') continue;
    const firstLine = node.position?.start.line ?? 1;
    const { program, module } = parseScript(node.value, { file, line: firstLine });
    for (const name of freeNames(program)) found.uses.add(name);
    for (const { exportName, localName } of module.staticExports.flatMap(({ entries }) => entries)) {
      if (localName.name) found.names.add(localName.name);
      found.hasEffect ||= exportName.kind === 'Default';
    }

    const requires = requireEdits(program, locate);
    for (const statement of program.body) {
      const source = 'source' in statement ? statement.source : null;
      if (!source) {
        for (const [name, text] of exportedStrings(statement)) found.texts.set(name, text);
        found.code.push(applyEdits(node.value, requires, statement));
        continue;
      }
      const place = { file, line: firstLine + lineAt(node.value, statement.start) - 1 };
      addImport({
        written: source.value,
        place,
        bindings: statement.type === 'ImportDeclaration' ? statement.specifiers : [],
        isBare: statement.type === 'ImportDeclaration' && statement.specifiers.length === 0,
        codeWith: (specifier) =>
          node.value.slice(statement.start, source.start) +
          JSON.stringify(specifier) +
          node.value.slice(source.end, statement.end),
      });
    }
  }
  return found;
}

const isScript = (path: string) =>
  [path, join(path, 'index')].some((start) => IMPORT_SUFFIXES.some((end) => isFile(onDisk(start + end))));

/**
 * Resolves a relative import from the page's folder. If no file is there, it tries the folder that a symbolic link
 * leads to, and then that of a translation's original.
 */
function relativeImport(file: string, written: string, folders: PageFolder[]): string {
  const beside = resolve(dirname(file), written);
  if (isScript(beside)) return beside;
  const besideTarget = resolve(dirname(linkTarget(file)), written);
  return isScript(besideTarget) ? besideTarget : resolve(dirname(originalFile(file, folders)), written);
}
