import type { SearchVersions } from '@lectern/theme/model';
import type { IndexFiles } from './IndexFiles.ts';
import type { QueryWord } from './readQuery.ts';

export interface RankedSection {
  number: number;
  score: number;
}

export interface RankedPage {
  score: number;
  /** The few that match best, in order. */
  sections: RankedSection[];
}

const SECTIONS_PER_PAGE = 3;
/** What a word in the page's title adds to each of its sections. */
const TITLE_CONTEXT = 0.5;
/** What a page gains from each further section that matches, halving each time. */
const FURTHER_SECTIONS = 0.15;
/** How much of the query a page may lack, if the query is long or few pages have all of it. */
const TOLERANCE = 0.5;
const FEW_PAGES = 3;

/** A guide comes before a generated reference page with the same title. */
const OUTSIDE_DOCS = 0.75;

/** The pages that lie in the given versions. */
function* pagesIn(
  { manifest }: IndexFiles,
  versions: SearchVersions = {},
): Generator<{ page: number; weight: number }> {
  let start = 0;
  for (const { area, version, pages } of manifest.scopes) {
    if (area === undefined || !Object.hasOwn(versions, area) || versions[area] === version)
      for (let page = start; page < start + pages; page++)
        yield { page, weight: area === undefined ? OUTSIDE_DOCS : 1 };
    start += pages;
  }
}

function keepIfBest(sections: RankedSection[], number: number, score: number): void {
  let at = sections.length;
  while (at > 0 && score > (sections[at - 1]?.score ?? 0)) at--;
  if (at === SECTIONS_PER_PAGE) return;
  sections.splice(at, 0, { number, score });
  if (sections.length > SECTIONS_PER_PAGE) sections.pop();
}

/** Orders the pages that match. A section that has all the words beats one that has a few of them many times. */
export function rank(index: IndexFiles, words: QueryWord[], versions?: SearchVersions): RankedPage[] {
  const needed = words.filter(({ bonus }) => bonus === undefined);
  const known = needed.filter(({ terms }) => terms.length > 0);
  if (known.length === 0 || known.length < needed.length / 2) return [];
  const totalRarity = known.reduce((sum, { rarity }) => sum + rarity, 0);
  const weighted = words.map((word) => ({
    sections: word.sections,
    titles: word.titles,
    weight: (word.bonus ?? 1) * Math.sqrt(word.rarity),
    share: known.includes(word) ? word.rarity / totalRarity : 0,
    lastSeenOn: -1,
  }));

  const pages: (RankedPage & { coverage: number })[] = [];
  let bestCoverage = 0;
  for (const { page, weight } of pagesIn(index, versions)) {
    const top = index.pageStarts[page] ?? 0;
    const end = index.pageStarts[page + 1] ?? 0;
    const sections: RankedSection[] = [];
    let coverage = 0;
    for (let number = top; number < end; number++) {
      let sum = 0;
      let covered = 0;
      let addsToTitle = false;
      for (const word of weighted) {
        const own = word.sections[number] ?? 0;
        const inTitle = number === top ? 0 : (word.titles[top] ?? 0);
        if (own === 0 && inTitle === 0) continue;
        sum += (own + inTitle * TITLE_CONTEXT) * word.weight;
        covered += word.share;
        addsToTitle ||= own > 0 && word.share > 0;
        if (word.lastSeenOn !== page) coverage += word.share;
        word.lastSeenOn = page;
      }
      if (addsToTitle) keepIfBest(sections, number, sum * covered * Math.sqrt(covered));
    }
    if (sections.length === 0) continue;
    const [best, ...rest] = sections;
    const further = rest.reduce((sum, { score }, at) => sum + score / 2 ** at, 0);
    pages.push({
      sections,
      coverage,
      score: ((best?.score ?? 0) + FURTHER_SECTIONS * further) * coverage * weight,
    });
    bestCoverage = Math.max(bestCoverage, coverage);
  }
  const covering = (share: number) => pages.filter(({ coverage }) => coverage > bestCoverage * share);
  const complete = covering(0.999);
  const isStrict = known.length <= 2 && complete.length >= FEW_PAGES;
  return (isStrict ? complete : covering(1 - TOLERANCE)).sort((a, b) => b.score - a.score);
}
