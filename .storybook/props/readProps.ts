// react-docgen cannot read a component that a function wraps, or props that are a union, and
// react-docgen-typescript does not run on TypeScript 7.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { ESTree } from 'vite';
import type { PropDoc } from '../../stories/catalog/controls/propDoc.ts';
import { docComment, readSource, type Located, type Source } from './declarations.ts';

const FILES = ['theme/src', 'api-reference/src/{components,model}', 'builder/src/client'].map(
  (folder) => `packages/${folder}/**/*.{ts,tsx}`,
);
const KEYWORDS: Record<string, Pick<PropDoc, 'kind' | 'type'>> = {
  TSStringKeyword: { kind: 'text', type: 'text' },
  TSTemplateLiteralType: { kind: 'text', type: 'text' },
  TSNumberKeyword: { kind: 'number', type: 'number' },
  TSBooleanKeyword: { kind: 'boolean', type: 'true or false' },
  TSFunctionType: { kind: 'function', type: 'function' },
  TSUnknownKeyword: { kind: 'text', type: 'any value' },
};

type Member = Located<ESTree.TSPropertySignature>;
type Form = Pick<PropDoc, 'kind' | 'type' | 'options'>;

const nameOf = (node: ESTree.Node) =>
  node.type === 'Identifier' ? node.name : node.type === 'Literal' ? String(node.value) : '';

/** The props of each type whose name ends in `Props` or `NavbarItem`, read from the packages' source. */
export function readProps(root: string): Record<string, PropDoc[]> {
  const sources = globSync(FILES, { cwd: root, ignore: '**/*.test.*' })
    .toSorted()
    .map((file) => readSource(join(root, file)));

  function lookUp(name: string, from: Source, wanted = /^TS/): Located | undefined {
    for (const source of [from, ...sources]) {
      const node = source.declarations.get(name);
      if (node && wanted.test(node.type)) return { node, source };
    }
    return undefined;
  }

  function membersOf({ node, source }: Located): Member[] {
    const of = (inner?: ESTree.Node | null) => (inner ? membersOf({ node: inner, source }) : []);
    if (node.type === 'TSPropertySignature') return [{ node, source }];
    if (node.type === 'TSInterfaceDeclaration') return [...node.body.body, ...node.extends].flatMap(of);
    if (node.type === 'TSTypeAliasDeclaration') return of(node.typeAnnotation);
    if (node.type === 'TSTypeLiteral') return node.members.flatMap(of);
    if (node.type === 'TSUnionType' || node.type === 'TSIntersectionType') return node.types.flatMap(of);
    if (node.type !== 'TSTypeReference' && node.type !== 'TSInterfaceHeritage') return [];
    const name = nameOf(node.type === 'TSTypeReference' ? node.typeName : node.expression);
    const [whole, keys] = node.typeArguments?.params ?? [];
    if (keys && (name === 'Pick' || name === 'Omit')) {
      const { options = [] } = formOf({ node: keys, source });
      return of(whole).filter((member) => options.includes(nameOf(member.node.key)) === (name === 'Pick'));
    }
    const declared = lookUp(name, source);
    return declared ? membersOf(declared) : [];
  }

  const choice = (options: (string | number)[]): Form => ({
    kind: 'choice',
    options,
    type: options.join(' | '),
  });

  function formOf({ node, source }: Located): Form {
    const of = (inner: ESTree.Node) => formOf({ node: inner, source });
    switch (node.type) {
      case 'TSPropertySignature':
        return of(node.typeAnnotation?.typeAnnotation ?? node.key);
      case 'TSTypeAliasDeclaration':
      case 'TSAsExpression':
        return of(node.type === 'TSAsExpression' ? node.expression : node.typeAnnotation);
      case 'TSLiteralType':
        return of(node.literal);
      case 'Literal':
        return choice([typeof node.value === 'number' ? node.value : String(node.value)]);
      case 'ArrayExpression':
        return choice(node.elements.flatMap((element) => (element && of(element).options) ?? []));
      case 'TSArrayType':
        return { kind: 'data', type: 'list' };
      case 'TSUnionType': {
        const forms = node.types.filter(({ type }) => !/Null|Undefined|Intersection/.test(type)).map(of);
        if (forms.every(({ options }) => options))
          return choice(forms.flatMap(({ options = [] }) => options));
        return {
          kind: forms[0]?.kind ?? 'data',
          type: [...new Set(forms.map(({ type }) => type))].join(', or '),
        };
      }
      case 'TSIndexedAccessType': {
        const { objectType, indexType } = node;
        const [key] = of(indexType).options ?? [];
        const found =
          objectType.type === 'TSTypeQuery'
            ? lookUp(nameOf(objectType.exprName), source, /^Variable/)
            : membersOf({ node: objectType, source }).find((member) => nameOf(member.node.key) === key);
        return found ? formOf(found) : { kind: 'data', type: 'object' };
      }
      case 'VariableDeclarator':
        return of(node.init ?? node.id);
      case 'TSTypeReference': {
        const name = nameOf(node.typeName);
        if (name === 'ReactNode') return { kind: 'markup', type: 'text or markup' };
        if (/^(Element|Component)Type$/.test(name)) return { kind: 'function', type: 'component' };
        const declared = lookUp(name, source);
        const form = declared && formOf(declared);
        if (form && form.kind !== 'data') return form;
        return { kind: 'data', type: /^(Partial|Pick|Record)$/.test(name) ? 'object' : `object (${name})` };
      }
      default:
        return KEYWORDS[node.type] ?? { kind: 'data', type: 'object' };
    }
  }

  /** The literal in `function Badge({ tone = 'neutral' })`. */
  function defaultOf(component: ESTree.Node | undefined, prop: string): string | undefined {
    const pattern = component?.type === 'FunctionDeclaration' ? component.params[0] : undefined;
    for (const part of pattern?.type === 'ObjectPattern' ? pattern.properties : [])
      if (part.type === 'Property' && nameOf(part.key) === prop && part.value.type === 'AssignmentPattern')
        return part.value.right.type === 'Literal' ? nameOf(part.value.right) : undefined;
    return undefined;
  }

  function propsOf(type: string, declared: Located): PropDoc[] {
    const component = declared.source.declarations.get(type.replace(/Props$/, ''));
    const members = membersOf(declared);
    return [...new Set(members.map(({ node }) => nameOf(node.key)))].flatMap((name) => {
      const named = members.filter(({ node }) => nameOf(node.key) === name);
      return named.slice(0, 1).map((first) => ({
        name,
        description: docComment(first),
        isRequired: named.every(({ node }) => !node.optional),
        defaultValue: defaultOf(component, name),
        ...formOf(first),
      }));
    });
  }

  return Object.fromEntries(
    sources.flatMap((source) =>
      [...source.declarations]
        .filter(([name, node]) => /.(Props|NavbarItem)$/.test(name) && node.type.startsWith('TS'))
        .filter(([name]) => new RegExp(`export (type|interface) ${name}\\b`).test(source.text))
        .map(([name, node]) => [name, propsOf(name, { node, source })]),
    ),
  );
}
