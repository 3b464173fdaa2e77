// What Docusaurus adds to Markdown and MDX.
import { createRequire } from 'node:module';
import type { ContentElement } from '@lectern/theme/model';
import { codeBlockProps } from '../../node/content/code/codeBlock.ts';

const require = createRequire(import.meta.url);

/** Takes away the fence around each `mdx-code-block`, which hides MDX from formatters. No line moves. */
export function unwrapMdxBlocks(source: string): string {
  if (!source.includes('mdx-code-block')) return source;
  const fences = /^[ \t]*(`{3,}|~{3,})([^\n`]*)\n([^]*?)^[ \t]*\1`*[ \t]*$/gm;
  return source.replace(fences, (block, _fence, info: string, body: string) =>
    info.trim() === 'mdx-code-block' ? `\n${body}` : block,
  );
}

const MANAGERS = [
  ['npm', 'npm'],
  ['yarn', 'Yarn'],
  ['pnpm', 'pnpm'],
  ['bun', 'Bun'],
] as const;

/** For a fence marked `npm2yarn`: a tab for each package manager. */
export function packageManagerTabs(code: string, info: string): ContentElement | undefined {
  if (!/\snpm2yarn(\s|$)/.test(info)) return undefined;
  const convert: typeof import('npm-to-yarn').default = require('npm-to-yarn');
  const children = MANAGERS.map(([value, label]) => ({
    tag: 'TabItem',
    props: { value, label },
    children: [
      { tag: 'CodeBlock', props: codeBlockProps(value === 'npm' ? code : convert(code, value), info) },
    ],
  }));
  return { tag: 'Tabs', props: { groupId: 'npm2yarn' }, children };
}

/** The path in `!!raw-loader!./file`. */
export const rawImportPath = (specifier: string) => /^!*raw-loader[^!]*!(.+)$/.exec(specifier)?.[1];

/** `require('./a.png').default` and `useBaseUrl('img/a.png')` as plain paths, which the link check can follow. */
export function withPlainPaths(expression: string): string {
  return expression
    .replace(/\brequire\(\s*('[^'!]*'|"[^"!]*")\s*\)(\.default)?/g, '$1')
    .replace(/\buseBaseUrl\(\s*(['"])\/?(?!\w+:)([^'"]*)\1\s*\)/g, '$1/$2$1');
}

/** Rewrites the relative path in each `require()`. */
export function mapRequires(code: string, rewrite: (path: string) => string): string {
  return code.replace(
    /\brequire\(\s*(['"])(!*raw-loader[^!]*!)?(\.[^'"]*)\1\s*\)/g,
    (_call, _quote, loader = '', path: string) => `require(${JSON.stringify(loader + rewrite(path))})`,
  );
}
