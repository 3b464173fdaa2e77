import { join } from 'node:path';
import type { PageUpdate } from '@lectern/theme/model';
import { z } from 'zod';
import { optionalText } from '../content/frontMatter/schema.ts';
import type { Source } from '../content/readSource.ts';
import type { GitHistory } from '../files/GitHistory.ts';
import type { Flags } from '../model/config.ts';
import type { FolderOptions } from '../model/folderOptions.ts';
import type { Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';

/** One for each run of the command, so that the locales share it. */
const histories = new WeakMap<Flags, Promise<GitHistory>>();
const formats = new Map<string, Intl.DateTimeFormat>();

/** The day as it is written, whatever the time and zone after it, so that every machine builds the same site. */
function parseDay(text: string): number {
  const iso = /^(\d{4})-(\d\d?)-(\d\d?)(?!\d)/.exec(text);
  if (!iso) return /\d{4}/.test(text) && /\D/.test(text) ? Date.parse(`${text} UTC`) : NaN;
  const day = new Date(Date.UTC(Number(iso[1]), Number(iso[2]) - 1, Number(iso[3])));
  return day.getUTCMonth() === Number(iso[2]) - 1 ? day.getTime() : NaN;
}

// Other keys are allowed, as they are in the rest of the front matter.
const statedSchema = z
  .object({ date: z.string().transform(parseDay).pipe(z.number()).optional(), author: optionalText })
  .refine(({ date, author }) => date !== undefined || author !== undefined)
  .nullish();

function dateIn(lang: string, time: number): PageUpdate['date'] {
  const format = formats.get(lang) ?? new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'UTC' });
  formats.set(lang, format);
  return { iso: new Date(time).toISOString().slice(0, 10), text: format.format(time) };
}

async function commitOf(file: string, { config, flags, targets }: Site, problems: Problem[]) {
  const history =
    histories.get(flags) ?? import('../files/GitHistory.ts').then((module) => new module.GitHistory());
  histories.set(flags, history);
  const folders = () => [
    join(config.root, 'i18n'),
    ...targets.folders.flatMap(({ folder, translatedFolder }) => [folder, translatedFolder ?? folder]),
  ];
  const commit = await (await history).lastCommit(file, folders);
  if (!commit || 'time' in commit) return commit;
  const message = `Some pages show no last update, because ${commit.unknown}.`;
  return void problems.push({ ...config.placeOf('lastUpdate'), kind: 'warning', message });
}

/** When a page last changed and who changed it: as its front matter says, or else as git does. */
export async function lastUpdateOf(
  source: Source,
  setting: FolderOptions['lastUpdate'],
  site: Site,
  problems: Problem[],
): Promise<PageUpdate | undefined> {
  const shows = typeof setting === 'object' ? setting : { time: setting };
  if (!shows.time && !shows.author) return undefined;
  const { success, data: stated } = statedSchema.safeParse(source.rawFrontMatter.last_update);
  if (!success) {
    const message =
      '"last_update" must have a "date", an "author" or both, as in { date: 2025-03-18, author: Ada }.';
    return void problems.push({ ...source.placeOf('last_update'), message });
  }
  const needsGit = (shows.time && stated?.date === undefined) || (shows.author && !stated?.author);
  const commit = needsGit ? await commitOf(source.file, site, problems) : undefined;
  const time = shows.time ? (stated?.date ?? commit?.time) : undefined;
  const author = shows.author ? (stated?.author ?? commit?.author) : undefined;
  const date = time === undefined ? undefined : dateIn(site.locale.lang, time);
  return date || author ? { date, author } : undefined;
}
