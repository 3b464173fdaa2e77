import type { JsonObject } from '@lectern/theme/model';
import { asObject, asText } from './json.ts';

/** An object's description, with its link to outside documentation. */
export function descriptionText({ description, externalDocs }: JsonObject, linkLabel: string): string {
  const { url, description: label } = asObject(externalDocs);
  const link = asText(url) && `[${asText(label)?.replace(/\s+/g, ' ') ?? linkLabel}](<${asText(url)}>)`;
  return [asText(description), link].filter(Boolean).join('\n\n');
}
