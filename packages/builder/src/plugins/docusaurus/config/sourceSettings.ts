import { fieldOf, readText, type LecternPlugin, type SourceText } from '../../../toolkit.ts';
import { setCurrentLocale } from './currentLocale.ts';

/** The result of `parseFrontMatter` is not used. A page that it hides would be published, so that is an error. */
async function refuseHidden(
  parse: (args: object) => unknown,
  { file, frontMatter, text, report }: SourceText,
) {
  const result = await parse({
    filePath: file,
    fileContent: readText(file),
    defaultParseFrontMatter: async () => ({
      frontMatter: structuredClone(frontMatter),
      content: text.trim(),
    }),
  });
  for (const key of ['draft', 'unlisted']) {
    if (frontMatter[key] || !fieldOf(fieldOf(result, 'frontMatter'), key)) continue;
    const message = `The config's "parseFrontMatter" hides this page, and that is not supported. Add "${key}: true" to its front matter.`;
    report({ file, line: 1, message });
  }
}

/** Applies the functions in a config's `markdown` that see a page's text. It also tells the site's code the locale. */
export function sourceSettings(markdown: unknown): LecternPlugin {
  const parse = fieldOf(markdown, 'parseFrontMatter');
  const preprocess = fieldOf(markdown, 'preprocessor');
  return {
    name: 'docusaurus-markdown',
    load: ({ locale }) => setCurrentLocale(locale.code),
    async onSource(source, { locale }) {
      // The dev server goes back and forth between locales.
      setCurrentLocale(locale.code);
      if (!/\.mdx?$/.test(source.file)) return undefined;
      if (typeof parse === 'function') await refuseHidden((args) => parse(args), source);
      return typeof preprocess === 'function'
        ? preprocess({ filePath: source.file, fileContent: source.text })
        : undefined;
    },
  };
}
