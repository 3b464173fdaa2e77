import { parseSync, Visitor, type ESTree } from 'vite';

/** A Docusaurus page brings its own `<main>`, and here the theme has one around it. No character moves. */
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
