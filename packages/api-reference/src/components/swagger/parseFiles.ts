import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, isObject, plainText } from '../../model/json.ts';
import { readJson } from '../../model/readJson.ts';
import { errorMessage } from './errorMessage.ts';
import type { ExplorerLayout } from '../../model/explorerOutline.ts';

// Many hosts answer for a missing file with a page of HTML.
function parse(text: string, url: string): JsonObject {
  try {
    return asObject(readJson(text));
  } catch (cause) {
    throw new Error(`${url}: ${errorMessage(cause)}`, { cause });
  }
}

export function parseDescription(text: string, url: string): JsonObject {
  const description = parse(text, url);
  if (!asText(description.openapi)?.startsWith('3.'))
    throw new Error(`${url}: not an OpenAPI 3 description.`);
  return description;
}

export function parseLayout(text: string, url: string): ExplorerLayout {
  const groups = asList(parse(text, url).groups).filter(isObject);
  return {
    groups: groups.map(({ title, resources }) => ({
      title: asText(title),
      resources: asList(resources).map(plainText),
    })),
  };
}
