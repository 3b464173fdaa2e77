import type { Json, Place, PluginHost } from '@lectern/theme/model';
import { asList, asText, entriesOf, isObject } from '../model/json.ts';
import type { Layout } from '../model/resources.ts';
import type { Path } from '../model/walk.ts';
import { READ_OPTIONS } from './readOptions.ts';

export interface LayoutFile extends Layout {
  placeOf(text: string): Place;
}

/** Reads a layout file, and reports each key and name in it that matches nothing. */
export function loadLayout(file: string, tags: string[], site: PluginHost): LayoutFile {
  const source = site.readData(file, READ_OPTIONS);
  const fail = (path: Path, message: string) => site.report({ ...source.placeOf(...path), message });

  function read(value: Json | undefined, path: Path, subject: string, textKeys: string[], listKey: string) {
    const keys = [...textKeys, listKey];
    if (!isObject(value)) fail(path, `${subject} must be an object with the keys ${keys.join(', ')}.`);
    for (const [key, item] of entriesOf(value)) {
      if (!keys.includes(key))
        fail(
          [...path, key],
          `${subject} has no key "${key}". ${site.suggest(key, keys, `The valid keys are ${keys.join(', ')}.`)}`,
        );
      else if (item !== null && (key === listKey ? !Array.isArray(item) : typeof item === 'object'))
        fail([...path, key], `"${key}" must be ${key === listKey ? 'a list' : 'text'}.`);
    }
    return isObject(value) ? value : {};
  }

  const listed = new Set<string>();
  function readName(value: Json, path: Path): string {
    const name = asText(value) ?? JSON.stringify(value);
    if (!tags.includes(name))
      fail(
        path,
        `"${name}" is not a tag of the description. ${site.suggest(name, tags, 'Remove it, or tag an operation with it.')}`,
      );
    else if (listed.has(name))
      fail(path, `"${name}" is listed twice. A resource has one page, so keep it in one group.`);
    listed.add(name);
    return name;
  }

  const { title, introduction, groups } = read(
    source.value ?? {},
    [],
    'A layout',
    ['title', 'introduction'],
    'groups',
  );
  return {
    title: asText(title),
    introduction: asText(introduction),
    groups: Array.isArray(groups)
      ? groups.map((value, index) => {
          const group = read(value, ['groups', index], 'A group', ['title'], 'resources');
          return {
            title: asText(group.title),
            resources: asList(group.resources).map((name, at) =>
              readName(name, ['groups', index, 'resources', at]),
            ),
          };
        })
      : undefined,
    placeOf: (text) => source.find(text) ?? { file, line: 1 },
  };
}
