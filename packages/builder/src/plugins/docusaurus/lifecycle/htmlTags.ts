import { escapeHtml, fieldOf } from '../../../toolkit.ts';
import { PAGE_BODY } from '../pageBody.ts';
import { fieldsOf, itemsOf } from '../values.ts';
import type { SitePlugins } from './SitePlugins.ts';

const VOID_TAGS = /^(base|br|hr|img|input|link|meta|source)$/;

/** A string, like `innerHTML`, is the plugin's own HTML. */
function toHtml(tag: unknown): string {
  if (typeof tag === 'string') return tag;
  const { tagName, attributes, innerHTML = '' } = fieldsOf(tag);
  const written = Object.entries(fieldsOf(attributes)).map(([name, value]) => {
    if (value === undefined || typeof value === 'boolean') return value ? ` ${name}` : '';
    return ` ${name}="${escapeHtml(String(value))}"`;
  });
  const name = String(tagName);
  return `<${name}${written.join('')}>${VOID_TAGS.test(name) ? '' : `${String(innerHTML)}</${name}>`}`;
}

/** A function that adds the tags of `injectHtmlTags` to a page, if there are any. */
export async function tagInjector({
  instances,
}: SitePlugins): Promise<((html: string) => string) | undefined> {
  const results: unknown[] = [];
  for (const plugin of instances)
    results.push(await plugin.call('injectHtmlTags', { content: plugin.members.content }));
  const [head, first, last] = ['headTags', 'preBodyTags', 'postBodyTags'].map((key) =>
    results
      .flatMap((result) => itemsOf(fieldOf(result, key)))
      .map(toHtml)
      .join(''),
  );
  if (!head && !first && !last) return undefined;
  return (html) =>
    html.replace(
      PAGE_BODY,
      (_all, opening: string, body: string) => `${head}</head>${opening}${first}${body}${last}</body>`,
    );
}
