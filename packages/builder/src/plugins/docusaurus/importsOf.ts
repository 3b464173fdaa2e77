import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { fieldOf } from '../../toolkit.ts';

export interface Import {
  specifier: string;
  line: number;
  /** The exports that it names, `default` among them. */
  names: string[];
  /** Those of them that the code uses as values. */
  used: string[];
}

export const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;

const TYPE_KEYS = /^(typeAnnotation|typeParameters|typeArguments|superTypeArguments|returnType|implements)$/;
const HAS_NO_VALUES = /^(ImportDeclaration|TSInterfaceDeclaration|TSTypeAliasDeclaration)$/;

/** Finds the identifiers outside of types, and what `require` and `import()` are called with. */
function walk(node: unknown, identifiers: Set<unknown>, calls: Map<string, number>): void {
  const type = String(fieldOf(node, 'type'));
  if (typeof node !== 'object' || node === null || HAS_NO_VALUES.test(type)) return;
  if (type.endsWith('Identifier')) identifiers.add(fieldOf(node, 'name'));
  const isRequire = fieldOf(fieldOf(node, 'callee'), 'name') === 'require';
  const argument = isRequire
    ? fieldOf(fieldOf(node, 'arguments'), '0')
    : type === 'ImportExpression' && fieldOf(node, 'source');
  const specifier = fieldOf(argument, 'value');
  if (typeof specifier === 'string') calls.set(specifier, Number(fieldOf(node, 'start')));
  for (const [key, value] of Object.entries(node)) if (!TYPE_KEYS.test(key)) walk(value, identifiers, calls);
}

/** What a script imports once its types are gone. */
export function importsOf(file: string): Import[] {
  const code = readFileSync(file, 'utf8');
  const isTyped = /\.[cm]?tsx?$/.test(file);
  const { program, module } = parseSync(file, code, isTyped ? {} : { lang: 'jsx' });
  const [identifiers, calls] = [new Set<unknown>(), new Map<string, number>()];
  walk(program, identifiers, calls);
  const at = (specifier: string, offset: number, names: string[] = [], used = names): Import => ({
    specifier,
    names,
    used,
    get line() {
      return code.slice(0, offset).split('\n').length;
    },
  });
  const named = (entries: { importName: { kind: string; name: string | null } }[]) =>
    entries.flatMap(({ importName: { kind, name } }) => (kind === 'Default' ? 'default' : (name ?? [])));

  const imports = module.staticImports.flatMap(({ moduleRequest, entries, start }) => {
    const values = entries.filter(({ isType }) => !isType);
    const used = values.filter(({ localName }) => identifiers.has(localName.value));
    // The compiler drops an import of types alone.
    const isDropped = isTyped && entries.length > 0 && used.length === 0;
    return isDropped ? [] : at(moduleRequest.value, start, named(values), named(used));
  });
  const reexports = module.staticExports
    .flatMap(({ entries }) => entries)
    .flatMap((entry) =>
      entry.moduleRequest && !entry.isType ? at(entry.moduleRequest.value, entry.start, named([entry])) : [],
    );
  return [...imports, ...reexports, ...[...calls].map(([specifier, offset]) => at(specifier, offset))];
}
