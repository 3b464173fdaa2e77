import type { Json } from '@lectern/theme/model';
import JSON5 from 'json5';
import type { ESTree } from 'vite';
import { lineAt } from '../../model/lines.ts';
import { InputError, type Place } from '../../model/problem.ts';
import { oxc } from '../../files/oxc.ts';

/** Parses JavaScript with JSX that stands at `place` in a page. */
export function parseScript(code: string, place: Place) {
  const result = oxc().parseSync('page.jsx', code, { sourceType: 'module' });
  const [error] = result.errors;
  if (!error) return result;
  throw new InputError({
    file: place.file,
    line: place.line + lineAt(code, error.labels[0]?.start ?? 0) - 1,
    message: `This is not valid JavaScript: ${error.message}. A block that starts with "import" or "export" is code, and ends at a blank line.`,
  });
}

/** An expression as a program. The line break ends a comment that the expression may end in. */
export const asProgram = (expression: string) => `(${expression}\n)`;

export const isOnlyComments = (code: string) => code.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').trim() === '';

/** The value of an expression that is plain data, such as `[{ label: 'npm' }]` or a template without `${…}`. */
export function literalOf(code: string): { value: Json } | undefined {
  const template = /^\s*`((?:[^`\\$]|\\[^]|\$(?!\{))*)`\s*$/.exec(code)?.[1];
  const asString = template?.replace(/\\[^]|["\n]/g, (sign) =>
    sign === '"' ? '\\"' : sign === '\n' ? '\\n' : sign,
  );
  try {
    const value: Json = JSON5.parse(asString === undefined ? code : `"${asString}"`);
    return typeof value === 'number' && !Number.isFinite(value) ? undefined : { value };
  } catch {
    return undefined;
  }
}

/** The names that some code uses but does not declare. A declaration in any scope counts for all scopes. */
export function freeNames(program: ESTree.Program): Set<string> {
  const used = new Set<string>();
  const declared = new Set<string>();
  const notReferences = new Set<unknown>();
  const patterns: { start: number; end: number }[] = [];
  const declare = (...nodes: ({ start: number; end: number } | null)[]) =>
    patterns.push(...nodes.filter((node) => node !== null));
  const declareFunction = (node: ESTree.Function) => declare(node.id, ...node.params);
  const skipKey = (node: { computed: boolean; key: unknown; value: unknown }) => {
    if (!node.computed && node.key !== node.value) notReferences.add(node.key);
  };

  new (oxc().Visitor)({
    ImportDeclaration: (node) => declare(node),
    ExportNamedDeclaration: (node) => declare(...(node.source ? [node] : [])),
    VariableDeclarator: (node) => declare(node.id),
    ArrowFunctionExpression: (node) => declare(...node.params),
    FunctionDeclaration: declareFunction,
    FunctionExpression: declareFunction,
    ClassDeclaration: (node) => declare(node.id),
    CatchClause: (node) => declare(node.param),
    MetaProperty: (node) => notReferences.add(node.meta).add(node.property),
    MemberExpression: (node) => node.computed || notReferences.add(node.property),
    Property: skipKey,
    PropertyDefinition: skipKey,
    MethodDefinition: skipKey,
    Identifier(node) {
      if (notReferences.has(node)) return;
      (patterns.some(({ start, end }) => node.start >= start && node.end <= end) ? declared : used).add(
        node.name,
      );
    },
    JSXOpeningElement({ name }) {
      let root = name;
      while (root.type === 'JSXMemberExpression') root = root.object;
      if (root.type === 'JSXIdentifier' && (root !== name || /^[A-Z]/.test(root.name))) used.add(root.name);
    },
  }).visit(program);
  return new Set([...used].filter((name) => !declared.has(name)));
}

/** The name that a binding has in the module that it comes from. */
export function importedName(binding: ESTree.ImportDeclarationSpecifier): string {
  if (binding.type !== 'ImportSpecifier') return binding.type === 'ImportDefaultSpecifier' ? 'default' : '*';
  return binding.imported.type === 'Identifier' ? binding.imported.name : binding.imported.value;
}

/** The names and values in a statement such as `export const version = '1.2'`. */
export function exportedStrings(statement: ESTree.Program['body'][number]): [string, string][] {
  const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : null;
  if (declaration?.type !== 'VariableDeclaration' || declaration.kind !== 'const') return [];
  return declaration.declarations.flatMap(({ id, init }): [string, string][] =>
    id.type === 'Identifier' && init?.type === 'Literal' && typeof init.value === 'string'
      ? [[id.name, init.value]]
      : [],
  );
}
