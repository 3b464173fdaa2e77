import type { FileReaders, PluginContent, PluginHost, Problem } from '@lectern/theme/model';
import type { Config } from '../../config/loadConfig.ts';
import { codeBlockProps } from '../../content/code/codeBlock.ts';
import { createVariableTable } from '../../content/variables.ts';
import { fileReaders } from '../../files/fileReaders.ts';
import { InputError, messageOf } from '../../model/problem.ts';
import { suggest } from '../../model/suggest.ts';
import { urlOf } from '../../model/urls.ts';

export interface LoadedPlugins {
  contents: PluginContent[];
  problems: Problem[];
  watched: Set<string>;
}

// The dev server keeps its config while only pages are edited, and so need not run the plugins again.
const loaded = new WeakMap<Config, Promise<LoadedPlugins>>();

export function loadPlugins(config: Config): Promise<LoadedPlugins> {
  const loading = loaded.get(config) ?? runPlugins(config);
  loaded.set(config, loading);
  return loading;
}

async function runPlugins(config: Config): Promise<LoadedPlugins> {
  const problems: Problem[] = [];
  const watched = new Set<string>();
  const variables = createVariableTable(config.variables);
  const base: Omit<PluginHost, keyof FileReaders> = {
    root: config.root,
    lang: config.lang,
    languages: config.i18n?.locales.map(({ code }) => code) ?? [config.lang],
    url: (path) => urlOf(path, config.base),
    placeInConfig: config.placeOf,
    report: (problem) => void problems.push(problem),
    watch: (file) => void watched.add(file),
    suggest,
    variables: { mark: (source, file) => variables.mark(source, file, problems), fill: variables.fill },
    codeBlock: (code, language) => ({ tag: 'CodeBlock', props: codeBlockProps(code, language) }),
  };
  const host: PluginHost = { ...base, ...fileReaders(base) };

  const contents: PluginContent[] = [];
  for (const plugin of config.plugins) {
    try {
      contents.push(await plugin.load(host));
    } catch (error) {
      if (error instanceof InputError) problems.push(...error.problems);
      else
        problems.push({
          ...config.placeOf('plugins'),
          message: `The plugin "${plugin.name}" failed: ${messageOf(error)}`,
        });
    }
  }
  return { contents, problems, watched };
}
