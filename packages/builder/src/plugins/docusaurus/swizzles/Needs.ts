import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { isFile, readText } from '../../../toolkit.ts';
import { isGenerated } from '../generated/names.ts';
import { importsOf, SCRIPT_FILE, type Import } from '../importsOf.ts';
import { moduleFile } from '../moduleFile.ts';
import { isDocusaurusModule, MODULES, plainSpecifier } from '../modules.ts';
import { PARTS } from './parts.ts';

/** The site need not have installed these. */
const SUPPLIED = /^(react|react-dom|react-router-dom|clsx|@lectern\/.+)$/;

/** What a file needs, with all of the site's files that it leads to. */
export interface Needed {
  /** The components whose originals it imports. */
  wraps: Set<string>;
  /** The first import that is not available, as the end of a sentence that starts with "it needs". */
  missing?: string;
  /** A package that is itself built on Docusaurus's theme. */
  themePackage?: string;
}

/** Follows the imports of swizzled components. That is done before the bundler runs, so that it never sees one that would fail. */
export class Needs {
  private readonly root: string;
  private readonly folders: string[];
  private readonly parsed = new Map<string, Import[]>();

  /** `folders` are those that `@theme/` leads to. */
  constructor(root: string, folders: string[]) {
    this.root = root;
    this.folders = folders;
  }

  importsOf(file: string): Import[] {
    const imports = this.parsed.get(file) ?? (SCRIPT_FILE.test(file) ? importsOf(file) : []);
    this.parsed.set(file, imports);
    return imports;
  }

  of(start: string): Needed {
    const needed: Needed = { wraps: new Set() };
    const files = new Set([start]);
    for (const file of files) {
      for (const imported of this.importsOf(file)) {
        const next = this.follow(imported, file, needed);
        if (next) files.add(next);
      }
    }
    return needed;
  }

  /** Notes what one import needs, and gives the site's file that it leads to. */
  private follow({ specifier: written, used }: Import, file: string, needed: Needed): string | undefined {
    const noteMissing = (what: string) => void (needed.missing ??= what);
    const specifier = plainSpecifier(written.replace(/^.*!|\?.*/g, ''));
    if (isGenerated(specifier)) return undefined;
    if (/^(\.|@site\/)/.test(specifier)) {
      const path = resolve(
        specifier.startsWith('.') ? dirname(file) : this.root,
        specifier.replace(/^@site\//, ''),
      );
      return moduleFile(path) ?? noteMissing(`"${written}", which does not exist`);
    }
    if (!isDocusaurusModule(specifier)) return this.checkPackage(specifier, file, needed);

    const name = specifier.replace('@theme/', '');
    const isOriginal = written.startsWith('@theme-');
    if (isOriginal) needed.wraps.add(name);
    const exports = MODULES.get(specifier);
    if (exports) {
      const unknown = used.find((one) => !(one in exports));
      return unknown && noteMissing(`"${unknown}" from "${written}", which only Docusaurus has`);
    }
    if (isOriginal && PARTS.has(name)) return undefined;
    const found = this.folders
      .slice(Number(isOriginal))
      .map((folder) => moduleFile(join(folder, name)))
      .find(Boolean);
    return found ?? noteMissing(`"${written}", which only Docusaurus has`);
  }

  private checkPackage(specifier: string, file: string, needed: Needed): undefined {
    // What is not a package's name is an alias, which only the bundler knows.
    const name = /^(@\w[\w.-]*\/)?\w[\w.-]*/.exec(specifier)?.[0];
    if (name === undefined || SUPPLIED.test(name) || isBuiltin(name)) return;
    const manifest = createRequire(file)
      .resolve.paths(name)
      ?.map((folder) => join(folder, name, 'package.json'))
      .find(isFile);
    if (!manifest) needed.missing ??= `the package "${name}", which is not installed`;
    else if (/"@docusaurus\/(theme-|preset-)/.test(readText(manifest))) needed.themePackage ??= name;
  }
}
