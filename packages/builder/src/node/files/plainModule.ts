import { createRequire } from 'node:module';
import type { ImportDeclaration, Program } from 'acorn';

const require = createRequire(import.meta.url);

/** The names of CommonJS, `import.meta`, `import()`, and `f<T>(x)`, which is valid JavaScript with another meaning. */
const NEEDS_COMPILER =
  /\b(exports|require|__dirname|__filename)\b|\bmodule\b(?!:)|\bimport\s*[.(]|[^=]>\s*[(`]/;
/** Importing these has no side effects, so it does not matter that TypeScript would drop an unused import. */
const SAFE_IMPORT = /^(node:|@lectern\/)/;
const EXPORT_DEFAULT = /^export[ \t]+default\b/;

function parse(source: string): Program | undefined {
  const acorn: typeof import('acorn') = require('acorn');
  try {
    return acorn.parse(source, { ecmaVersion: 2022, sourceType: 'module', allowHashBang: false });
  } catch {
    return undefined;
  }
}

function rewriteImport({ source, specifiers }: ImportDeclaration): string | undefined {
  if (!SAFE_IMPORT.test(String(source.value))) return undefined;
  const names = [];
  for (const specifier of specifiers) {
    if (specifier.type === 'ImportNamespaceSpecifier') return undefined;
    const name = specifier.type === 'ImportSpecifier' ? specifier.imported : undefined;
    if (name?.type === 'Literal') return undefined;
    names.push(`${name?.name ?? 'default'}: ${specifier.local.name}`);
  }
  return `const { ${names.join(', ')} } = await jitiImport(${source.raw});`;
}

/**
 * Loading Babel takes a third of the time of a small build, and most configs do not need it. They are plain JavaScript,
 * with imports from Lectern at the top and one default export. This turns such a file into the code that jiti runs, and
 * keeps its line numbers. It returns undefined for every other file.
 */
export function compilePlainModule(source: string): string | undefined {
  const program = NEEDS_COMPILER.test(source) ? undefined : parse(source);
  if (!program) return undefined;
  let code = '"use strict";';
  let end = 0;
  for (const node of program.body) {
    if (node.type !== 'ImportDeclaration') break;
    const rewritten = rewriteImport(node);
    if (!rewritten) return undefined;
    code += source.slice(end, node.end).replace(/[^\r\n]/g, '') + rewritten;
    end = node.end;
  }
  const [exported, ...others] = program.body.filter(
    ({ type, start }) => start >= end && /^(Import|Export)/.test(type),
  );
  if (exported?.type !== 'ExportDefaultDeclaration' || others.length > 0) return undefined;
  const rest = source.slice(exported.start);
  if (exported.declaration.type.endsWith('Declaration') || !EXPORT_DEFAULT.test(rest)) return undefined;
  return code + source.slice(end, exported.start) + rest.replace(EXPORT_DEFAULT, 'exports.default =');
}
