import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSite } from '../../../../../tests/support/site.ts';
import { formatProblems } from '../model/formatProblems.ts';
import { loadConfig } from './loadConfig.ts';

vi.mock('./loadDesign.ts', () => import('../../../../../tests/support/designFromSource.ts'));

const PACKAGES = 'packages/theme/node_modules/@fontsource-variable';
const fontFile = (family, file) => join(PACKAGES, family, 'files', `${family}-${file}.woff2`);

async function load(keys, files = {}) {
  const source = `export default {\n  title: 'Acme',\n  ${keys},\n};`;
  const { root, remove } = createSite({ 'docs/index.md': '# Home', 'lectern.config.mjs': source, ...files });
  onTestFinished(remove);
  mkdirSync(join(root, 'node_modules/@fontsource-variable'), { recursive: true });
  symlinkSync(realpathSync(join(PACKAGES, 'inter')), join(root, 'node_modules/@fontsource-variable/inter'));
  cpSync(fontFile('inter', 'latin-wght-normal'), join(root, 'fonts/Our Sans [wght].woff2'));
  cpSync(fontFile('inter', 'latin-wght-italic'), join(root, 'fonts/italic.woff2'));
  cpSync(fontFile('geist-mono', 'latin-wght-normal'), join(root, 'fonts/mono.woff2'));
  try {
    const { brand, notices } = await loadConfig({ root, out: join(root, 'dist') }, { first: [], last: [] });
    return { ...brand, faces: brand.files.get(brand.fontSheet), problems: formatProblems(notices, root) };
  } catch (error) {
    return { problems: formatProblems(error.problems, root) };
  }
}

test('a site with no brand has no styles of its own, and preloads Inter', async () => {
  expect(await load('lang: "en"')).toMatchObject({ css: '', hasThemeFonts: true, mainFont: 'inter' });
});

test.each([
  ['fonts: "system"', false],
  ['preset: "paper"', true],
])('with %s, no font is preloaded', async (keys, hasThemeFonts) => {
  expect(await load(keys)).toMatchObject({ hasThemeFonts, mainFont: undefined });
});

test('a Fontsource package is published in each of its scripts, and its Latin file is preloaded', async () => {
  const { files, faces, css, mainFont } = await load('fonts: { text: "@fontsource-variable/inter" }');
  const urls = [...faces.matchAll(/url\("(.+?)"\)/g)].map(([, url]) => `assets/${url}`);
  expect(urls.filter((url) => !files.has(url))).toEqual([]);
  expect(urls.join()).toMatch(/cyrillic-wght-normal.*latin-wght-italic/);
  expect(mainFont.path).toMatch(/^assets\/inter-latin-wght-normal-\w+\.woff2$/);
  expect(css).toContain('--lectern-font-sans:"Inter", "Inter Fallback 1", "Inter Fallback 2", system-ui');
});

test('files say their own weights, styles and kind', async () => {
  const { faces } = await load(
    'fonts: { text: ["fonts/italic.woff2", "./fonts/Our Sans [wght].woff2"], code: "fonts/mono.woff2" }',
  );
  expect(faces).toMatch(/font-style:italic;font-weight:100 900;[^}]*url\("italic-\w+\.woff2"\)/);
  expect(faces).toMatch(/font-style:normal;font-weight:100 900;[^}]*url\("Our-Sans-wght--\w+\.woff2"\)/);
  expect(faces).toMatch(/"Geist Mono Fallback 1"[^}]*local\("Courier New"\)[^}]*size-adjust:100%/);
  // Capsize, which measures other text, gives 107.1% for Inter in Arial.
  expect(Number(/local\("Arial"\)[^}]*size-adjust:([\d.]+)/.exec(faces)[1])).toBeCloseTo(107, -0.5);
});

test('an exact colour that fails on contrast is a warning at its line', async () => {
  const { problems } = await load('colors: {\n light: { text: "#333" },\n dark: { text: "#333" } }');
  expect(problems).toEqual([
    expect.stringMatching(/^lectern.config.mjs:5: .*In dark mode, "text" \(#333333\) on/),
  ]);
});

test.each([
  ['preset: "papr"', '"preset" must be one of "classic", "paper", "terminal", "bloom", not "papr".'],
  ['grey: "stone"', 'has no key "grey" (did you mean "gray"?)'],
  ['gray: "zinc"', 'Or choose from slate, neutral, stone, sage, mauve.'],
  ['statusColors: { error: "red" }', 'The valid keys are info, success, warning, danger, special.'],
  ['colors: { light: { canvs: "#fff" } }', '(did you mean "canvas"?)'],
  ['codeColors: { keyword: { light: "red" } }', '"codeColors.keyword.dark" is missing.'],
  ['radius: "8px"', '"radius" must be a number, not "8px".'],
  ['radius: { block: 99 }', '"radius.block" must be at most 32.'],
  ['fonts: { text: "Inter" }', 'Did you mean "inter"? Give the path'],
  ['fonts: { text: "@fontsource/lora" }', 'is not installed. Run "npm install @fontsource/lora"'],
  ['fonts: { text: "https://example.com/a.woff2" }', 'which is a URL.'],
  ['fonts: { code: "fonts/lost.woff2" }', '"fonts.code" names "fonts/lost.woff2", which does not exist.'],
  ['fonts: { text: ["fonts/mono.woff2", "pointer.woff2"] }', 'names "pointer.woff2", which cannot be read.'],
  ['fonts: { text: "cut.woff2" }', 'names "cut.woff2", which cannot be read.'],
])('%s is refused at its line', async (keys, message) => {
  const { problems } = await load(keys, {
    'pointer.woff2': 'version https://git-lfs.github.com/spec/v1',
    'cut.woff2': readFileSync(fontFile('inter', 'latin-wght-normal')).subarray(0, 2000),
  });
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(/^lectern.config.mjs:3: /);
});
