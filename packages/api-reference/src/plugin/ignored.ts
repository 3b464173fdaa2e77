import type { JsonObject } from '@lectern/theme/model';
import { asObject, ownEntries } from '../model/json.ts';
import { stepsOf } from '../model/references.ts';
import { walk, type Path } from '../model/walk.ts';
import type { Omission } from './omissions.ts';

const READ_EXTENSIONS = new Set(
  `x-codeSamples x-code-samples x-discriminator-value x-displayName x-ms-discriminator-value x-nullable x-prefix
  x-tagGroups x-webhooks`.split(/\s+/),
);
const READ_IN_SWAGGER = new Set(['x-example', 'x-examples']);
/** Schemas and security schemes are shown even if nothing uses them. */
const COMPONENTS =
  'callbacks examples headers links mediaTypes parameters pathItems requestBodies responses'.split(' ');
const MAX_NAMED = 5;

function listOf(names: string[]): string {
  const named = names.slice(0, MAX_NAMED).map((name) => `"${name}"`);
  return named.join(', ') + (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '');
}

/**
 * One warning for all that is meant for other tools or is not used. It needs the description as it was written, since
 * an upgrade copies components to where they are used.
 */
export function ignoredIn(document: JsonObject): Omission[] {
  const isSwagger = document.swagger !== undefined;
  const isRead = (key: string) => READ_EXTENSIONS.has(key) || (isSwagger && READ_IN_SWAGGER.has(key));
  const home = isSwagger ? [] : ['components'];
  const keys = new Map<string, Path>();
  const used = new Set<string>();
  walk(document, (object, _, path) => {
    if (typeof object.$ref === 'string')
      used.add(
        stepsOf(object.$ref)
          .slice(0, home.length + 2)
          .join('/'),
      );
    for (const key of Object.keys(object))
      if ((key === '$comment' || key.startsWith('x-')) && !isRead(key) && !keys.has(key))
        keys.set(key, [...path, key]);
  });
  const components = isSwagger ? document : asObject(document.components);
  const unused = COMPONENTS.flatMap((kind) =>
    ownEntries(components[kind]).map(([name]) => [...home, kind, name]),
  ).filter((path) => !used.has(path.join('/')));

  const [path] = [...keys.values(), ...unused];
  const parts = [
    keys.size > 0 && `these keys: ${listOf([...keys.keys()])}`,
    unused.length > 0 &&
      `these components, which nothing refers to: ${listOf(unused.map((steps) => steps.slice(-2).join('/')))}`,
  ].filter(Boolean);
  return path ? [{ path, message: `The reference does not show ${parts.join('; or ')}.` }] : [];
}
