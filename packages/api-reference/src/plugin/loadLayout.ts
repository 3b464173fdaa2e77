import type { Json, Place, PluginHost } from '@lectern/theme/model';
import { asList, asText, entriesOf, isObject } from '../model/json.ts';
import type { Layout } from '../model/resources.ts';
import { lineAt, parseFile, readText } from './parseFile.ts';

export interface LayoutFile extends Layout {
  placeOf(text: string): Place;
}

/** Reads a layout file, and reports each key and name in it that matches nothing. */
export function loadLayout(file: string, tags: string[], site: PluginHost): LayoutFile {
  const source = readText(file);
  const placeOf = (text: string) => ({ file, line: lineAt(source, source.indexOf(text)) });

  /** Looks for a key or a list item, not for the same word in the introduction. */
  function fail(word: string, message: string) {
    const escaped = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const matches = [
      ...source.matchAll(new RegExp(`(?<=(?:^|[-[{,]) *["']?)${escaped}(?=["']? *(?:[\\]:,#]|$))`, 'gm')),
    ];
    site.report({ file, line: lineAt(source, matches.at(-1)?.index ?? 0), message });
  }

  function read(value: Json | undefined, subject: string, textKeys: string[], listKey: string) {
    const keys = [...textKeys, listKey];
    if (!isObject(value))
      fail(asText(value) ?? '', `${subject} must be an object with the keys ${keys.join(', ')}.`);
    for (const [key, item] of entriesOf(value)) {
      if (!keys.includes(key))
        fail(
          key,
          `${subject} has no key "${key}". ${site.suggest(key, keys, `The valid keys are ${keys.join(', ')}.`)}`,
        );
      else if (item !== null && (key === listKey ? !Array.isArray(item) : typeof item === 'object'))
        fail(key, `"${key}" must be ${key === listKey ? 'a list' : 'text'}.`);
    }
    return isObject(value) ? value : {};
  }

  const listed = new Set<string>();
  function readName(value: Json): string {
    const name = asText(value) ?? JSON.stringify(value);
    if (!tags.includes(name))
      fail(
        name,
        `"${name}" is not a tag of the description. ${site.suggest(name, tags, 'Remove it, or tag an operation with it.')}`,
      );
    else if (listed.has(name))
      fail(name, `"${name}" is listed twice. A resource has one page, so keep it in one group.`);
    listed.add(name);
    return name;
  }

  const { title, introduction, groups } = read(
    parseFile(source, file, site) ?? {},
    'A layout',
    ['title', 'introduction'],
    'groups',
  );
  return {
    title: asText(title),
    introduction: asText(introduction),
    groups: Array.isArray(groups)
      ? groups.map((value) => {
          const group = read(value, 'A group', ['title'], 'resources');
          return { title: asText(group.title), resources: asList(group.resources).map(readName) };
        })
      : undefined,
    placeOf,
  };
}
