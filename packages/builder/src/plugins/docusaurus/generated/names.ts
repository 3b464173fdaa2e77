/** The name of a file that Docusaurus generates, however it is imported, without its extension. */
export const generatedName = (specifier: string) =>
  /(?:^@generated|(?:^|\/)\.docusaurus)\/(.+?)(?:\.json|\.m?js)?$/.exec(specifier)?.[1];

export const POST_LIST =
  /^docusaurus-plugin-content-blog\/([^/]+)\/(?:p\/)?(blog-post-list-prop|blogMetadata|[\w-]+-archive)-[\w-]+$/;

const SITE_FILE =
  /^(docusaurus\.config|i18n|codeTranslations|globalData|site-metadata|site-storage|routes|lectern\/[\w-]+)$/;

/** Whether this is one of the generated files that Lectern makes too. */
export const isGenerated = (specifier: string) =>
  [SITE_FILE, POST_LIST].some((pattern) => pattern.test(generatedName(specifier) ?? ''));
