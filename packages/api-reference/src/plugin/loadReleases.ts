import { basename, extname } from 'node:path';
import type { JsonObject, PluginHost } from '@lectern/theme/model';
import type { Change } from '../model/changes/change.ts';
import { compareDescriptions } from '../model/changes/compareDescriptions.ts';
import { asObject, asText } from '../model/json.ts';
import type { Api } from './loadApi.ts';
import { loadDescription } from './loadDescription.ts';
import { reportUnreadable } from './reportUnreadable.ts';

/** A version of an API, and how it differs from the one before. */
export interface Release {
  version: string;
  previous: string;
  changes: Change[];
}

const versionIn = (document: JsonObject) => asText(asObject(document.info).version);
const fileNameOf = (file: string) => basename(file, extname(file));

/** An earlier description cannot be fixed any more, so its warnings are not reported. */
async function loadEarlier(file: string, { site, options }: Api): Promise<JsonObject | undefined> {
  const quiet: PluginHost = Object.create(site, {
    report: {
      value: ((problem) => problem.kind !== 'warning' && site.report(problem)) satisfies PluginHost['report'],
    },
  });
  try {
    return (await loadDescription(file, quiet, options.remoteRefs === true))?.document;
  } catch (error) {
    return reportUnreadable(error, file, site);
  }
}

/** Newest first. No more than two earlier descriptions are in memory at a time. */
export async function loadReleases(api: Api): Promise<Release[]> {
  const releases: Release[] = [];
  let newer = api.document;
  let version = versionIn(newer) ?? fileNameOf(api.options.description);
  for (const entry of api.options.changelog ?? []) {
    const { description: file, version: given } =
      typeof entry === 'string' ? { description: entry, version: undefined } : entry;
    // The current description may lead the list, to give its version a name.
    if (file === api.options.description && releases.length === 0) {
      version = given ?? version;
      continue;
    }
    const older = await loadEarlier(file, api);
    if (!older) continue;
    // Some APIs keep one version number for years.
    const isNew = (name?: string) =>
      name && name !== version && !releases.some((one) => one.version === name);
    const previous = given ?? [versionIn(older)].find(isNew) ?? fileNameOf(file);
    releases.push({ version, previous, changes: compareDescriptions(older, newer) });
    [newer, version] = [older, previous];
  }
  return releases;
}
