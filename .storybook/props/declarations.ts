import { readFileSync } from 'node:fs';
import { parseSync, type ESTree } from 'vite';

export interface Source {
  text: string;
  comments: { type: string; value: string; end: number }[];
  /** The file's top-level declarations, by name. */
  declarations: Map<string, ESTree.Node>;
}

/** A node, with the file that holds it. */
export interface Located<Node = ESTree.Node> {
  node: Node;
  source: Source;
}

export function readSource(file: string): Source {
  const text = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, text, { preserveParens: false });
  const declarations = new Map<string, ESTree.Node>();
  for (const statement of program.body) {
    const outer = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    for (const node of outer?.type === 'VariableDeclaration' ? outer.declarations : [outer])
      if (node && 'id' in node && node.id?.type === 'Identifier') declarations.set(node.id.name, node);
  }
  return { text, comments, declarations };
}

/** The doc comment right above a node, on one line. */
export function docComment({ node, source }: Located): string {
  const comment = source.comments.findLast(({ end }) => end <= node.start);
  if (!comment?.value.startsWith('*') || source.text.slice(comment.end, node.start).trim()) return '';
  return comment.value.replace(/\s*(^|\n)\s*\*\s*/g, ' ').trim();
}
