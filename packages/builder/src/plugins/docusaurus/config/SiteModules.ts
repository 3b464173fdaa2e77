import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti, type Jiti } from 'jiti';
import { fieldOf, messageOf, readText } from '../../../toolkit.ts';
import { standIn } from './standIn.ts';

/** Packages whose work Lectern does itself or not at all. They are never loaded. */
const REPLACED = /^(@docusaurus\/(?!logger|utils)|(remark-math|rehype-katex|webpack|@rspack\/core)($|\/))/;
/** These are used if the site has them, and a config runs without them too. */
const OPTIONAL =
  /^(@docusaurus\/|(@[\w-]+\/)?docusaurus-|(prism-react-renderer|remark-gfm|remark-directive|redocusaurus)($|\/))/;

/** A plugin's package must be compiled, or Node would not find the default export of `@docusaurus/logger`. */
const PLUGIN_PACKAGE = /\/node_modules\/(?!.*\/node_modules\/)(@[^/]+\/)?[^/@]*docusaurus/;

const PASS_TO_NODE = `module.exports = require('node:module').createRequire(__filename)(__filename);`;

/** Node runs an installed ES module much faster than jiti can compile it. */
function runsInNode(file: string): boolean {
  try {
    return Boolean(createRequire(file)(file));
  } catch {
    return false;
  }
}

/**
 * Runs a site's config and plugins. Like Docusaurus it compiles them to CommonJS, so they may mix `import`
 * with `require`, and `import * as` gives all that a CommonJS package exports.
 */
export class SiteModules {
  /** The site's own files that have run. */
  readonly files = new Set<string>();
  private readonly jiti: Jiti;

  constructor(configFile: string) {
    const isStoodIn = (name: string | symbol) => typeof name === 'string' && this.isStoodIn(name);
    // The site may be read-only, and the dev server runs its files again after an edit.
    const options = { fsCache: false, moduleCache: false, jsx: true };
    const compiler = createJiti(configFile, options);
    this.jiti = createJiti(configFile, {
      ...options,
      virtualModules: new Proxy(
        {},
        {
          has: (_target, name) => isStoodIn(name),
          get: (_target, name) => (isStoodIn(name) ? standIn(String(name)) : undefined),
        },
      ),
      transform: (given) => {
        const { filename = '', ts } = given;
        if (!filename.includes('/node_modules/')) this.files.add(filename);
        else if (!ts && !PLUGIN_PACKAGE.test(filename) && runsInNode(filename)) return { code: PASS_TO_NODE };
        return { code: compiler.transform(given) };
      },
    });
  }

  /** The file behind a package's name or a path from the config. */
  resolve(specifier: string): string | undefined {
    try {
      const found = this.jiti.resolve(specifier);
      return found.startsWith('file:') ? fileURLToPath(found) : found;
    } catch {
      return undefined;
    }
  }

  /** All that a file exports. */
  async run(file: string): Promise<unknown> {
    if (/[\\/]node_modules[\\/]/.test(file)) return this.jiti(file);
    const source = readText(file).replace(
      /require\.resolve\(\s*(['"])([^'"]+)\1\s*,?\s*\)/g,
      (call, quote: string, name: string) =>
        this.isStoodIn(name) && !(extname(name) && this.resolve(name))
          ? quote + name + quote + call.replace(/[^\n]/g, '')
          : call,
    );
    const options = { filename: file, ext: extname(file).toLowerCase(), forceTranspile: true };
    try {
      return this.jiti.evalModule(source, options);
    } catch (error) {
      // An `await` outside a function is found before any code runs.
      if (
        fieldOf(error, 'name') !== 'SyntaxError' ||
        !/await|reserved word|missing \)/.test(messageOf(error))
      )
        throw error;
      return this.jiti.evalModule(source, { ...options, async: true });
    }
  }

  private isStoodIn(name: string): boolean {
    return REPLACED.test(name) || (OPTIONAL.test(name) && !this.resolve(name));
  }
}

/** A module's default export, or else the module. */
export const defaultOf = (exported: unknown): unknown => Reflect.get(Object(exported), 'default') ?? exported;
