import { parseSync, Visitor, type ESTree } from 'vite';

/** Turns a Docusaurus page's `<main>` into a `<div>`, as the theme has one already. All offsets stay the same. */
export function withoutMain(code: string, file: string): string {
  let result = code;
  function rename({ name }: ESTree.JSXOpeningElement | ESTree.JSXClosingElement) {
    if (name.type === 'JSXIdentifier' && name.name === 'main')
      result = `${result.slice(0, name.start)}div ${result.slice(name.end)}`;
  }
  const { program } = parseSync(file, code, { lang: file.endsWith('.tsx') ? 'tsx' : 'jsx' });
  new Visitor({ JSXOpeningElement: rename, JSXClosingElement: rename }).visit(program);
  return result;
}
