import type { JsonObject } from '@lectern/theme/model';
import type { PageContext } from './context.ts';
import { asList, asObject, asText, entriesOf } from './json.ts';
import type { ApiLabels } from './labels.ts';
import { slugOf } from './operations.ts';
import { shapeOf } from './schema/shape.ts';
import type { Field } from './views.ts';

const isWebLink = (text: string | undefined) => /^https?:\/\//i.test(text ?? '');

/** An API's contact, licence and terms. What is not a web address stays text. */
export function aboutOf(info: JsonObject, labels: ApiLabels): { label: string; href?: string }[] {
  const [contact, license] = [asObject(info.contact), asObject(info.license)];
  const email = asText(contact.email);
  function entry(label: string, name: string | undefined, url: string | undefined) {
    const text = [name, !isWebLink(url) && url].filter(Boolean).join(', ');
    return name || url
      ? [{ label: text ? `${label}: ${text}` : label, href: isWebLink(url) ? url : undefined }]
      : [];
  }
  return [
    ...entry(labels.contact, asText(contact.name), asText(contact.url)),
    ...(email ? [{ label: email, href: `mailto:${encodeURIComponent(email).replace('%40', '@')}` }] : []),
    ...entry(labels.license, asText(license.name ?? license.identifier), asText(license.url)),
    ...entry(labels.terms, undefined, asText(info.termsOfService)),
  ];
}

/** The variables in the URLs of an API's servers, as rows. */
export function serverVariables(page: PageContext): Field[] {
  const all = asList(page.document.servers).flatMap((server) => entriesOf(asObject(server).variables));
  const distinct = new Map(all.map((entry) => [JSON.stringify(entry), entry]));
  return [...distinct.values()].map(([name, variable]) => {
    const id = page.anchor(`server.${slugOf(name)}`);
    return { ...shapeOf([{ type: 'string' }, variable], { id, name }, 'request', page), id, name };
  });
}
