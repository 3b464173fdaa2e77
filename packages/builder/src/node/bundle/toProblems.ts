import { isAbsolute } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { fieldOf } from '../model/fieldOf.ts';
import type { PageModule } from '../model/page.ts';
import { InputError, messageOf, type Place, type Problem } from '../model/problem.ts';

/** A problem, with the id of the module that the bundler met it in. */
export type ModuleProblem = Problem & { id?: string };

/** The problems in what the bundler threw. `owners` maps a Vite plugin's name to the plugin that added it. */
export function toProblems(
  thrown: unknown,
  modules: PageModule[],
  fallback: Place,
  owners: Map<string, string>,
): ModuleProblem[] {
  const errors = fieldOf(thrown, 'errors');
  return (Array.isArray(errors) ? errors : [thrown]).flatMap((error: unknown) => {
    const problems =
      error instanceof InputError ? error.problems : [toProblem(error, modules, fallback, owners)];
    const id = fieldOf(error, 'id') ?? fieldOf(fieldOf(error, 'loc'), 'file') ?? problems[0]?.file;
    return problems.map((problem) => ({ ...problem, id: String(id) }));
  });
}

/** The line of the bundler's message that says what is wrong, without its prefixes. */
function reasonIn(text: string): string {
  // Above such a cause, the bundler says only that one of its own plugins threw.
  const cause = /threw an error\s+Caused by:\s+(.+)/.exec(text)?.[1];
  const firstLine = text
    .split('\n')
    .find((part) => part.trim() && !/failed with \d+ error|^\[plugin [^\]]*\]( \S+)?$/.test(part));
  return (cause ?? firstLine ?? text)
    .replace(/^(\w*Error: )?(\[[^\]]+\]:? )*(Error: )?/, '')
    .replace(/\.$/, '');
}

function toProblem(
  error: unknown,
  modules: PageModule[],
  fallback: Place,
  owners: Map<string, string>,
): Problem {
  const text = stripVTControlCharacters(messageOf(error));
  const id = String(
    fieldOf(fieldOf(error, 'loc'), 'file') ??
      fieldOf(error, 'id') ??
      /" from "([^"]+)"/.exec(text)?.[1] ??
      '',
  );
  const line = Number(
    fieldOf(fieldOf(error, 'loc'), 'line') ?? /\[ [^\]]+:(\d+):\d+ \]/.exec(text)?.[1] ?? 1,
  );
  const page = modules.find((module) => id.includes(module.id));
  const place = page
    ? (page.files[0] ?? page.place)
    : isAbsolute(id)
      ? { file: id.replace(/\?.*/, ''), line }
      : fallback;
  const owner = owners.get(String(fieldOf(error, 'plugin')));
  const subject = owner ? `The plugin "${owner}" failed in "onBundle"` : 'This code cannot be bundled';
  return { file: place.file, line: place.line, message: `${subject}: ${reasonIn(text)}.` };
}
