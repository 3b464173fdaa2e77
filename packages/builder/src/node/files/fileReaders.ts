import { resolve } from 'node:path';
import type { FileReaders, PluginHost, TextFile } from '@lectern/theme/model';
import { lineAt } from '../model/lines.ts';
import { InputError } from '../model/problem.ts';
import { parseData } from './parseYaml.ts';
import { readTextWith } from './readText.ts';
import { outlineOf } from './yaml/outline.ts';

function textFile(file: string, text: string): TextFile {
  return {
    file,
    text,
    find(words) {
      const offset = text.indexOf(words);
      return offset === -1 ? undefined : { file, line: lineAt(text, offset) };
    },
  };
}

/** The members of a plugin's host that read the site's files. */
export function fileReaders({
  root,
  watch,
  variables,
}: Pick<PluginHost, 'root' | 'watch' | 'variables'>): FileReaders {
  const read: FileReaders['readText'] = (path, { maxMegabytes } = {}) => {
    const file = resolve(root, path);
    // A file that is broken or missing is watched too, so that the fix is noticed.
    watch(file);
    return textFile(file, readTextWith(file, { maxMegabytes, allowsUtf16: true }));
  };

  return {
    readText: read,
    readData(from, options = {}) {
      const source = typeof from === 'string' ? read(from, options) : textFile(from.file, from.text);
      const marked = variables.mark(source.text, source.file);
      // Most files have no fault to point at, so positions are worked out on first use.
      let outline: ReturnType<typeof outlineOf> | undefined;
      return {
        ...source,
        value: parseData(marked, source.file, (text) => variables.fill(text), options),
        placeOf(...path) {
          outline ??= outlineOf(marked);
          let node = outline.root;
          for (const step of path.map(String)) {
            const child =
              node?.children?.get(step) ??
              [...(node?.children ?? [])].find(([key]) => variables.fill(key) === step)?.[1];
            if (!child) break;
            node = child;
          }
          return { file: source.file, line: lineAt(outline.text, node?.start ?? 0) };
        },
      };
    },
    problemsOf: (error) => (error instanceof InputError ? error.problems : []),
  };
}
