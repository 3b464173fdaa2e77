import { readText } from '../files/readText.ts';
import { relativePath } from '../files/paths.ts';
import { oxc } from '../files/oxc.ts';

/** For each component that a site gives all its pages, the line that imports it. */
export function readSiteComponents(file: string, root: string): Map<string, string> {
  const { program, module } = oxc().parseSync(
    /\.tsx?$/.test(file) ? 'components.tsx' : 'components.jsx',
    readText(file),
  );
  const specifier = JSON.stringify(`@site/${relativePath(root, file)}`);
  const named = module.staticExports.flatMap(({ entries }) =>
    entries.flatMap(({ exportName, isType }) => (!isType && exportName.name) || []),
  );

  let object = program.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  if (object?.type === 'Identifier') {
    const { name } = object;
    const declarators = program.body.flatMap((node) =>
      node.type === 'VariableDeclaration' ? node.declarations : [],
    );
    object = declarators.find(({ id }) => id.type === 'Identifier' && id.name === name)?.init ?? undefined;
  }
  while (object?.type === 'TSSatisfiesExpression' || object?.type === 'TSAsExpression')
    object = object.expression;
  const keys = (object?.type === 'ObjectExpression' ? object.properties : []).flatMap((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : [],
  );

  return new Map([
    ...keys.map(
      (name) => [name, `import all${name} from ${specifier}; const ${name} = all${name}.${name};`] as const,
    ),
    ...named.map((name) => [name, `import { ${name} } from ${specifier};`] as const),
  ]);
}
