import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { variables } from '../../packages/site/variables.ts';
import { REPOSITORY } from '../support/site.ts';

export const SITE = join(REPOSITORY, 'packages/site');

const FENCE = /^( *)(`{3,})(\w*).*\n([^]*?)^\1\2$/gm;

const fillVariables = (text) =>
  text.replaceAll(
    /\{\{([\w.]+)\}\}/g,
    (typed, name) => name.split('.').reduce((value, key) => value?.[key], variables) ?? typed,
  );

/** The source of every page and partial, with its code blocks and inline code. */
export const pages = globSync('{docs,documentation-system}/**/*.{md,mdx}', { cwd: SITE }).map((file) => {
  const text = fillVariables(readFileSync(join(SITE, file), 'utf8'));
  const blocks = [...text.matchAll(FENCE)].map(({ 1: indent, 3: language, 4: code, index }) => ({
    place: `${file}:${text.slice(0, index).split('\n').length}`,
    language,
    code: code.replaceAll(new RegExp(`^${indent}`, 'gm'), ''),
  }));
  const prose = text.replaceAll(FENCE, '');
  return {
    file,
    text,
    prose,
    blocks,
    inlineCode: [...prose.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code),
  };
});
