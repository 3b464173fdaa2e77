import { dirname, resolve } from 'node:path';
import type { Problem } from '@lectern/theme/model';
import { fieldOf } from '../../../toolkit.ts';
import { fieldsOf, invoke, itemsOf, type Fields } from '../values.ts';
import type { PluginContext } from './context.ts';
import { failureOf, type Entry } from './Entry.ts';

/** The `validate` that a plugin is handed. The schema is one of Joi, from the plugin's own copy. */
function validate(schema: unknown, value: unknown): unknown {
  const { error, value: checked } = fieldsOf(invoke(schema, 'validate', value, { convert: false }));
  if (error) throw error;
  return checked;
}

/** A plugin's schema need not allow `id`, which every plugin has. */
function validateWithId(schema: unknown, options: unknown): Fields {
  const { id = 'default', ...rest } = fieldsOf(options);
  const knowsId = fieldOf(fieldOf(invoke(schema, 'describe'), 'keys'), 'id');
  return { id, ...fieldsOf(validate(schema, knowsId ? options : rest)) };
}

/** One of a site's plugins, set up for one locale. What its methods throw becomes a problem. */
export class PluginInstance {
  readonly entry: Entry;
  readonly name: string;
  readonly id: string;
  /** What the plugin's function returned, with its `options` and, once loaded, its `content`. */
  readonly members: Fields;
  private readonly report: (problem: Problem) => void;

  private constructor(entry: Entry, members: Fields, report: (problem: Problem) => void) {
    this.entry = entry;
    this.members = members;
    this.name = String(members.name);
    this.id = String(fieldOf(members.options, 'id'));
    this.report = report;
  }

  /** Undefined for a plugin that turns itself off. It throws what the plugin throws. */
  static async create(entry: Entry, context: PluginContext, report: (problem: Problem) => void) {
    const { create, exports } = entry;
    if (typeof create !== 'function') throw new Error('Its default export must be a function.');
    const ask = (method: string, tools: Fields) =>
      invoke(create, method, tools) ?? invoke(exports, method, tools);
    const checked = ask('validateOptions', { validate: validateWithId, options: entry.options });
    const options = { id: 'default', ...fieldsOf(checked ?? entry.options) };
    const { themeConfig } = context.siteConfig;
    const withDefaults = ask('validateThemeConfig', {
      themeConfig,
      validate: (schema: unknown, value: unknown) => validate(invoke(schema, 'unknown'), value),
    });
    Object.assign(Object(themeConfig), withDefaults);

    const made: unknown = await create(context, options);
    if (made === null) return undefined;
    if (typeof made !== 'object') throw new Error('It must return an object with a "name", or null.');
    return new PluginInstance(
      entry,
      { name: entry.label, ...made, options, path: dirname(entry.file) },
      report,
    );
  }

  has(method: string): boolean {
    return typeof this.members[method] === 'function';
  }

  /** The method's result, or undefined if it is missing or fails. */
  async call(method: string, ...args: unknown[]): Promise<unknown> {
    try {
      return await invoke(this.members, method, ...args);
    } catch (error) {
      this.members.hasFailed = true;
      return void this.report(failureOf(this.entry, method, error));
    }
  }

  /** The paths that a method gives, as full ones. */
  async paths(method: string): Promise<string[]> {
    return itemsOf(await this.call(method)).map((path) => resolve(dirname(this.entry.file), String(path)));
  }

  warn(what: string): void {
    this.report({
      ...this.entry.place,
      kind: 'warning',
      message: `The plugin "${this.entry.label}" ${what}.`,
    });
  }
}
