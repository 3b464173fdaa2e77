import type { Place, Problem } from '@lectern/theme/model';
import { messageOf } from '../../../toolkit.ts';
import { lineOfError } from '../config/runConfig.ts';
import type { Fields } from '../values.ts';

/** A plugin or preset that is to be run. */
export interface Entry {
  /** What messages call it. */
  label: string;
  /** Its line in the config. */
  place: Place;
  /** The paths that it gives start from this file's folder. */
  file: string;
  /** Written for this site, and not installed. */
  isLocal: boolean;
  create: unknown;
  /** Its module, which may have `validateOptions`. */
  exports: unknown;
  options: Fields;
}

/**
 * The problem for an error that a plugin threw. It stops the build only for a site's own plugin, in a step that makes
 * content. Otherwise it is a warning, because the plugin may need a part of Docusaurus that Lectern does not have.
 */
export function failureOf(entry: Omit<Entry, 'create' | 'exports'>, step: string, error: unknown): Problem {
  const line = entry.isLocal ? lineOfError(error, entry.file) : undefined;
  const place = line === undefined ? entry.place : { file: entry.file, line };
  const reason = messageOf(error).split('\n')[0]?.trim().replace(/\.?$/, '.');
  const message = `The plugin "${entry.label}" failed in "${step}": ${reason}`;
  const lacksPackage = /^Cannot find (module|package) '[^./]/.test(reason ?? '');
  if (entry.isLocal && !lacksPackage && /^(setup|loadContent|contentLoaded)$/.test(step))
    return { ...place, message };
  const advice = lacksPackage ? "Install that package in the site's folder. " : '';
  return { ...place, kind: 'warning', message: `${message} ${advice}The site is built without this step.` };
}
