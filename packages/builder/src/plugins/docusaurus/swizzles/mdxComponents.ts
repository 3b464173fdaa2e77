import { join } from 'node:path';
import { parseSync } from 'vite';
import { readText, type Conventions } from '../../../toolkit.ts';
import type { Omissions } from '../config/Omissions.ts';
import { moduleFile } from '../moduleFile.ts';
import { themeFolder } from '../paths.ts';
import { pageTagOf } from '../runtime/swizzles/pageTags.ts';

const REPLACEABLE =
  /^(a|p|ul|ol|li|blockquote|code|hr|strong|em|del|img|details|admonition|h[1-6]|table|thead|tbody|t[rhd])$/;
/** An ejected file lists every tag, each with the theme's own component or a copy of it. */
const THEMES_OWN = /^(@theme\/|@docusaurus\/Head$|\.\/(A|Code|Details|Heading|Img|Li|Pre|Ul)$)/;
/** Built-in components that Docusaurus does not have. A site may have its own components with these names. */
const LECTERNS_OWN = ['Badge', 'Button', 'Card', 'Cards', 'Hero', 'Image', 'Steps', 'Table'];

export const mdxComponentsFile = (root: string) => moduleFile(join(themeFolder(root), 'MDXComponents'));

/** The lower-case keys of the objects at the top of a file, where the value is the site's own. */
function ownKeys(file: string): string[] {
  const code = readText(file);
  const { program, module } = parseSync(file, code, { lang: /\.tsx?$/.test(file) ? 'tsx' : 'jsx' });
  const themes = module.staticImports
    .filter(({ moduleRequest }) => THEMES_OWN.test(moduleRequest.value))
    .flatMap(({ entries }) => entries.map(({ localName }) => localName.value));
  const exported = program.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  const name = exported?.type === 'Identifier' && exported.name;
  const declared = program.body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === name)?.init;
  let object = declared ?? exported;
  while (object?.type === 'TSSatisfiesExpression' || object?.type === 'TSAsExpression')
    object = object.expression;
  return (object?.type === 'ObjectExpression' ? object.properties : []).flatMap((property) => {
    if (property.type !== 'Property' || property.key.type !== 'Identifier') return [];
    const [, used = ''] =
      /^(?:[^<]*=>\s*\(?\s*<)?(\w+)/.exec(code.slice(property.value.start, property.value.end)) ?? [];
    return /^[a-z]/.test(property.key.name) && !themes.includes(used) ? property.key.name : [];
  });
}

/** What a site's `MDXComponents` replaces, besides adding components of its own. */
export function mdxConventions(root: string, omissions: Omissions): Partial<Conventions> {
  const file = mdxComponentsFile(root);
  if (!file) return {};
  const all = ownKeys(file);
  const keys = all.filter((key) => REPLACEABLE.test(key));
  for (const key of all.filter((one) => !keys.includes(one)))
    omissions.at({ file, line: 1 }, `Replacing "${key}" in MDXComponents`);
  const module = `@generated/lectern/tags-${keys.join('-')}`;
  return {
    replaceableComponents: LECTERNS_OWN,
    ownTags: keys.length > 0 ? { tags: keys.map(pageTagOf), module } : undefined,
  };
}
