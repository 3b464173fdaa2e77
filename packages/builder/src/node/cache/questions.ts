import { readFileSync } from 'node:fs';
import { mayPublish } from '../content/code/includeFile.ts';
import type { CompileSettings } from '../content/compile/compilePage.ts';
import { meaningOfImport } from '../content/compile/pluginHooks.ts';
import { componentsReadLists } from '../content/compile/withPageLists.ts';
import { contentHash } from '../files/hash.ts';
import { asAnswer, observed, type Observation, type Question } from '../files/observations.ts';
import { onDisk } from '../files/onDisk.ts';
import { kindOf, linkTarget } from '../files/paths.ts';
import type { PageLinks } from '../links/linker.ts';
import type { Place } from '../model/problem.ts';

type LinkSubject = [written: string, place: Place, isRawHtml: boolean];

function observedLinks(links: PageLinks, isRawHtml: boolean): PageLinks {
  return {
    link: (written, place) => observed('link', [written, place, isRawHtml], links.link(written, place)),
    file: (written, place) => observed('file', [written, place, isRawHtml], links.file(written, place)),
    pageOfFile: (path, from) => observed('pageOfFile', [path, from], links.pageOfFile(path, from)),
    forRawHtml: () => observedLinks(links.forRawHtml(), true),
  };
}

/** The same settings, which note what a page learns of the rest of the site through them. */
export const observedSettings = (settings: CompileSettings): CompileSettings => ({
  ...settings,
  links: observedLinks(settings.links, false),
  categoryCards: () => observed('cards', null, settings.categoryCards()),
});

const linksFor = ({ links }: CompileSettings, isRawHtml: boolean) => (isRawHtml ? links.forRawHtml() : links);

const ANSWERS: Record<Question, (subject: never, settings: CompileSettings) => unknown> = {
  bytes: (file: string) => contentHash(readFileSync(file)),
  kind: (path: string) => kindOf(path),
  linkTarget: (file: string) => linkTarget(file),
  spelling: (path: string) => onDisk(path),
  mayPublish: (file: string, { site }) => mayPublish(file, site),
  import: ([specifier, place]: [string, Place], { site }) => meaningOfImport(specifier, place, site),
  readsLists: (_subject, { site }) => componentsReadLists(site),
  cards: (_subject, { categoryCards }) => categoryCards(),
  link: ([written, place, isRaw]: LinkSubject, settings) => linksFor(settings, isRaw).link(written, place),
  file: ([written, place, isRaw]: LinkSubject, settings) => linksFor(settings, isRaw).file(written, place),
  pageOfFile: ([path, from]: [string, string], { links }) => links.pageOfFile(path, from),
  unknown: () => 'never the same',
};

/**
 * Asks each question again, in order. That repeats their effects too: an image is published, and a link to an anchor
 * is noted for the check.
 */
export function stillHold(observations: Observation[], settings: CompileSettings): boolean {
  try {
    return observations.every(
      ([question, subject, answer]) => asAnswer(ANSWERS[question](subject as never, settings)) === answer,
    );
  } catch {
    return false;
  }
}
