import type { Json } from '@lectern/theme/model';
import type { PageContext } from './context.ts';
import { asObject, asText, entriesOf, plainText } from './json.ts';
import { escapeMarkdown } from './markdown.ts';
import { slugOf } from './operations.ts';
import { lookUp, resolve } from './references.ts';
import type { Field } from './views.ts';

/** A response's `links` as rows: the operation that may follow, and what to pass to it. */
export function linkFields(links: Json | undefined, responseId: string, page: PageContext): Field[] {
  const { document, labels } = page;
  return entriesOf(links).map(([name, value]) => {
    const link = resolve(document, value);
    const reference = asText(link.operationRef);
    const target = page.findOperation(
      asText(link.operationId) ?? asObject(lookUp(document, reference ?? '')),
    );
    const text = [
      target && `[${escapeMarkdown(target.summary)}](<${target.route}>)`,
      asText(link.description),
    ].filter(Boolean);
    const passed: [string, Json | undefined][] = [
      [labels.operation, target ? undefined : (link.operationId ?? reference)],
      ...entriesOf(link.parameters),
      [labels.body, link.requestBody],
      [labels.baseUrl, asObject(link.server).url],
    ];
    return {
      id: page.anchor(`${responseId}.link.${slugOf(name)}`),
      name,
      type: '',
      description: text.length > 0 ? page.markdown(text.join('\n\n')) : undefined,
      facts: passed.flatMap(([label, one]) => (one === undefined ? [] : { label, values: [plainText(one)] })),
    };
  });
}
