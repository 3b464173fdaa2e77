import { expect, onTestFinished, test } from 'vitest';
import { createSite } from '../support/site.ts';

const fence = (number) => `\`\`\`js\nconst a = ${number};\n\n// <${number}>\n\`\`\`\n\n`;
const coloured = (number) => [
  `<span class="k">const</span> a = <span class="n">${number}</span>;`,
  '',
  `<span class="c">// &lt;${number}&gt;</span>`,
];

test('each code block gets its own colours, on short pages and on long ones', async () => {
  const numbers = (from, length) => Array.from({ length }, (_, index) => from + index);
  const pages = { few: numbers(0, 1), some: numbers(1, 70), many: numbers(100, 600), more: numbers(800, 33) };
  const site = createSite(
    Object.fromEntries(Object.entries(pages).map(([name, own]) => [`${name}.md`, own.map(fence).join('')])),
  );
  onTestFinished(site.remove);
  await site.buildCleanly();
  for (const [name, own] of Object.entries(pages))
    expect(site.page(`${name}/`).content.map(({ props }) => props.lines)).toEqual(own.map(coloured));
});
