import { expect, test } from 'vitest';
import { usesMdx } from './usesMdx.ts';

test.each([
  "import A from './a';",
  "Text\n\nimport {\n  A,\n} from './a'",
  "import './a.css';",
  'export const a = 1;',
  '<Badge>New</Badge>',
  '<DocCardList />',
  "<span style={{ color: 'red' }}>a</span>",
  '{/* a comment */}',
  'By {frontMatter.owner}',
  'In {new Date().getFullYear()}',
  '{1 + 1}',
])('%j is MDX', (source) => {
  expect(usesMdx(source)).toBe(true);
});

test.each([
  'Deploy to {region} in <5 ms<br>',
  'import duties apply',
  'export DATABASE_URL=x',
  "```js\nimport A from './a';\n```",
  'Use `<Tabs />` here',
  "Text\n\n    import A from './a';\n    <A />",
  '<!-- <Old /> -->',
  '<DIV>old</DIV><BR/>',
  'A List<String> of {"a": 1}',
  '<a href={{url}}>template</a>',
])('%j is plain Markdown', (source) => {
  expect(usesMdx(source)).toBe(false);
});
