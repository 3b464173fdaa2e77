import {
  normalizeRoute,
  splitHref,
  type Passage,
  type Quotation,
  type SearchEngine,
  type SearchRequest,
} from '@lectern/theme/model';
import { linesOf, PAGE_MARKDOWN_FILE } from './markdownSections.ts';
import { quoteSection } from './quoteSection.ts';

const CANDIDATES = 8;
const RELATED = 3;
/** From this strength on, a passage is quoted as an answer. Half of a question of two words is not enough. */
const ANSWERS = 0.55;
/** From this strength on, it is worth a link when nothing answers. */
const MATCHES_IN_PART = 0.3;
/** Passages that differ by less are equally strong. */
const TIE = 0.05;
/** How many pages may be read in search of steps. Each costs a download. */
const MAX_PAGES_READ = 3;

const ASKS_FOR_FACTS = /^\s*(what|why|which|when|who|how (long|much|many|often))\b/i;
const HAS_STEPS = /^(\d+\. |```)/m;

/** Gives the text of a file, from its URL path with the base. */
type ReadPath = (path: string) => Promise<string>;

/** Away from its page, a link to an anchor needs the page's path. HTML is not shown, so `<br>` goes. */
function forUseOutsidePage(markdown: string, path: string): string {
  const inProse = (text: string) => text.replaceAll('](#', () => `](${path}#`).replace(/(?<!\\)<br>/g, ' ');
  const convert = (line: string) =>
    line
      .split(/(`+[^`]+`+)/)
      .map((part, at) => (at % 2 === 0 ? inProse(part) : part))
      .join('');
  return [...linesOf(markdown)].map(({ line, isCode }) => (isCode ? line : convert(line))).join('\n');
}

/** The passage stays plain text if its page has no Markdown, or that cannot be loaded. */
async function withMarkdown(passage: Passage, read: ReadPath): Promise<Passage> {
  const { path } = splitHref(passage.href);
  const page = await read(normalizeRoute(path) + PAGE_MARKDOWN_FILE).catch(() => '');
  // Some hosts send a web page in place of any missing file.
  if (!page.startsWith('# ')) return passage;
  const matched = [
    ...new Set(passage.excerpt.filter((_, at) => at % 2 === 1).map((word) => word.toLowerCase())),
  ];
  const quoted = quoteSection(page, { ...passage, matched });
  return quoted
    ? { ...passage, markdown: forUseOutsidePage(quoted.markdown, path), isCut: quoted.isCut }
    : passage;
}

/** From 0 to 1. A word counts half if the section only mentions it, and whole if the section is about it. */
const strengthOf = ({ coverage }: Passage) => (coverage ? (coverage.section + coverage.subject) / 2 : 1);

const pageOf = ({ href }: Passage) => splitHref(href).path;

/** One passage of each page, in order. The top of a page wins a tie, since it leads into the rest. */
function bestOfEachPage(found: Passage[]): Passage[] {
  const best = new Map<string, Passage>();
  for (const passage of found) {
    const earlier = best.get(pageOf(passage));
    if (!earlier || (passage.heading === undefined && strengthOf(passage) > strengthOf(earlier) - TIE))
      best.set(pageOf(passage), passage);
  }
  return [...best.values()];
}

/** A page that explains a thing and one that tells how to do it often match alike. Most questions want the steps. */
async function answerAmong(
  candidates: Passage[],
  query: string,
  read: ReadPath,
): Promise<Passage | undefined> {
  const [first] = candidates;
  if (!first || strengthOf(first) < ANSWERS) return undefined;
  const isWhollyAboutIt = (one: Passage) => one.heading === undefined && strengthOf(one) > 1 - TIE;
  const alternatives = candidates
    .slice(1, ASKS_FOR_FACTS.test(query) ? 1 : MAX_PAGES_READ)
    .filter(isWhollyAboutIt);
  const quoted = await Promise.all([first, ...alternatives].map((passage) => withMarkdown(passage, read)));
  return quoted.find(({ markdown = '' }) => HAS_STEPS.test(markdown)) ?? quoted[0];
}

/** Answers a question with no model: by the section that matches it well, if there is one. */
export async function quoteDocs(
  engine: SearchEngine,
  read: ReadPath,
  request: Omit<SearchRequest, 'limit'>,
): Promise<Quotation> {
  const candidates = bestOfEachPage(await engine.passages({ ...request, limit: CANDIDATES }));
  const answer = await answerAmong(candidates, request.query, read);
  const related = candidates
    .filter((one) =>
      answer
        ? pageOf(one) !== pageOf(answer) && strengthOf(one) >= ANSWERS
        : strengthOf(one) >= MATCHES_IN_PART,
    )
    .slice(0, RELATED)
    .map(({ href, title, heading }) => ({ href, title, heading }));
  return { passages: answer ? [answer] : [], related };
}
