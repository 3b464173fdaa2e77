import { formatCount } from '../../../toolkit.ts';
import { NOT_FOUND_PAGE, type Build } from '../builds/Build.ts';
import type {
  ApiChange,
  Comparison,
  Lost,
  Screenshots,
  SiteChange,
  ThemeChange,
} from '../compare/comparison.ts';
import { findings } from './findings.ts';
import { markup, type Content } from './html.ts';
import { leadingVariables } from './leadingVariables.ts';
import { lostUrl, redirectLines } from './lostLinks.ts';
import { groupCard, movedCard, pageRows, routeLabel, rows } from './pageCards.ts';
import { pictureCard, PICTURES_INTRO } from './pictureCard.ts';
import type { ReportFolder } from './ReportFolder.ts';
import { card, folded, KEYS, reportPage, section } from './shell.ts';

const OUTLINE_ROWS = 40;
const PICTURES_SHOWN = 4;

const plainCard = (body: Content) => markup`<div class="card" tabindex="-1">${body}</div>`;

const localAdvice = ({ anchor }: Lost) =>
  anchor === undefined
    ? 'is lost in this locale only. Give the translation its old slug'
    : markup`is lost in this locale only. Add <code>{#${anchor}}</code> to its heading`;

function lostCards({ lost, redirectsPlace }: Comparison) {
  const lines = redirectLines(lost);
  const advice = ({ from, to }: Lost) =>
    from === undefined
      ? 'only the host can redirect it'
      : to
        ? markup`→ <code>${to}</code>`
        : 'no similar page';
  return plainCard([
    rows(
      lost.map(
        (one) =>
          markup`<code>${lostUrl(one)}</code> <span class="muted">${one.worksInOtherLocale ? localAdvice(one) : advice(one)}</span>`,
      ),
    ),
    lines.length > 0 &&
      markup`<div class="paste"><p>Check these redirects, then add them to ${redirectsPlace}.</p>
        <button type="button" data-copy>Copy</button><output class="unseen"></output>
        <pre tabindex="0">${['redirects: [', ...lines, '],'].join('\n')}</pre></div>`,
  ]);
}

function apiCard({ title, changes, pages }: ApiChange) {
  const entries = changes.map(({ isBreaking, names = [], description, operations = [] }) => {
    const all = markup`<p class="operations">${operations.map((one) => markup`<code>${one}</code> `)}</p>`;
    return markup`<span class="badge ${isBreaking ? 'bad' : 'plain'}">${isBreaking ? 'Breaking' : 'Compatible'}</span>
      ${names.map((name) => markup` <code class="name">${name}</code>`)} ${names.length > 0 && '· '}${description}
      ${operations.length > 6 ? folded(formatCount(operations.length, 'operation'), all) : operations.length > 0 && all}`;
  });
  const breaking = changes.filter(({ isBreaking }) => isBreaking).length;
  return card(title, markup`<span class="muted">${formatCount(changes.length, 'change')}</span>`, [
    rows(entries, Math.max(10, breaking)),
    pages.length > 0 && [
      markup`<p class="label">${formatCount(pages.length, 'page')} of its reference changed</p>`,
      pageRows(pages, 4),
    ],
  ]);
}

function siteCard({ title, rows: outline }: SiteChange) {
  const lines = outline.map(({ type, depth, label, target }) => {
    const text =
      type === 'ins' || type === 'del'
        ? markup`<${type}>${label}</${type}> ${target !== undefined && routeLabel(target)}`
        : markup`<span class="muted">${label}</span>`;
    return markup`<li style="--depth:${depth}">${text}</li>`;
  });
  const list = (some: Content) => markup`<ul class="outline">${some}</ul>`;
  const rest = lines.slice(OUTLINE_ROWS);
  return card(title, false, [
    list(lines.slice(0, OUTLINE_ROWS)),
    rest.length > 0 && folded(formatCount(rest.length, 'more row'), list(rest)),
  ]);
}

function themeCard(theme: ThemeChange) {
  const value = (text: string) =>
    markup`<span class="value">${/^(#[\da-f]+|(rgb|hsl|okl)\w*\([\w\s.,%/-]+\))$/i.test(text) && markup`<i style="background:${text}"></i>`}<code>${text}</code></span>`;
  const listOf = (variables: ThemeChange['variables']) =>
    rows(
      variables.map(
        ({ name, mode, before, after }) =>
          markup`<span class="variable"><code class="name">${name}</code> <span class="muted">${mode}</span></span> <span>${value(before)} → ${value(after)}</span>`,
      ),
    );
  const { leading, following } = leadingVariables(theme);
  return plainCard([
    leading.length > 0 && listOf(leading),
    following.length > 0 &&
      folded(`${formatCount(following.length, 'shade')} changed with these`, listOf(following)),
    theme.hasOtherStyles &&
      markup`<p class="body">The style sheets changed, through an edit to the site's CSS or an upgrade.</p>`,
  ]);
}

function screenshotsSection({ pages, skipped }: Screenshots, report: ReportFolder) {
  const cardsOf = (isEdited: boolean) =>
    pages
      .filter((page) => page.isEdited === isEdited && page.changes.length > 0)
      .map(({ route, reason, changes }) =>
        pictureCard(route, markup`${reason} ${routeLabel(route)}`, changes, (path, content) =>
          report.write(path, content),
        ),
      );
  const [layouts, edited] = [cardsOf(false), cardsOf(true)];
  const differing = layouts.length + edited.length;
  const intro = [
    `Of ${formatCount(pages.length, 'page')} compared in light, in dark and on a phone, `,
    differing > 0
      ? `${formatCount(differing, 'looks', 'look')} different. ${PICTURES_INTRO}`
      : 'none looks different.',
    skipped > 0 &&
      ` ${formatCount(skipped, 'more changed page was', 'more changed pages were')} left out: raise --max-screenshots to see all.`,
  ];
  // A new colour shows on every page, and a few of them say enough.
  const rest = [...layouts, ...edited];
  const shown = rest.splice(0, PICTURES_SHOWN);
  return section('screenshots', 'Screenshots', intro, [
    shown,
    rest.length > 0 && folded(formatCount(rest.length, 'more page'), rest),
  ]);
}

function fontOf(build: Build, report: ReportFolder): string | undefined {
  const url = /<link rel="preload" href="([^"]*\/inter-[^"]*)" as="font"/.exec(
    build.text(NOT_FOUND_PAGE) ?? '',
  )?.[1];
  return url && report.urlOf({ build, url, from: '/' }, '');
}

/** The report's `index.html`. What needs attention comes first. */
export function indexPage(comparison: Comparison, report: ReportFolder, after: Build): string {
  const { lost, brokenLinks, apis, changed, moved, added, removed, lists, site, theme, screenshots } =
    comparison;
  const found = findings(comparison);
  const links = found.map(
    ({ section: id, text, needsAttention }) =>
      markup`<li><a class="${needsAttention ? 'bad' : 'plain'}" href="#${id}">${text}</a></li>`,
  );
  const size = formatCount(comparison.pageCount, 'page');
  return reportPage({
    site: comparison.siteTitle,
    title: found.length > 0 ? 'What changed' : 'Nothing changed',
    font: fontOf(after, report),
    lead: [
      markup`<p class="lead">The site's ${size}, compared with <code>${comparison.against}</code>.${found.length > 0 && KEYS}</p>`,
      comparison.notices.map((notice) => markup`<p class="notice">${notice}</p>`),
      found.length > 0 && markup`<nav aria-label="Summary"><ul>${links}</ul></nav>`,
    ],
    body: [
      lost.length > 0 &&
        section(
          'lost',
          'Lost URLs and anchors',
          'Bookmarks and links from other sites to these no longer work.',
          lostCards(comparison),
        ),
      brokenLinks.length > 0 &&
        section(
          'broken',
          'Broken links',
          'The site has these now. Some may be older than this change.',
          plainCard(rows(brokenLinks)),
        ),
      apis.length > 0 &&
        section(
          'api',
          'API',
          'After a breaking change, a client that worked before may fail.',
          apis.map(apiCard),
        ),
      changed.length > 0 &&
        section(
          'changed',
          'Changed pages',
          'Open a page to see its changes in place.',
          changed.map((group) => groupCard(group, report)),
        ),
      moved.length > 0 &&
        section(
          'moved',
          'Moved pages',
          'Links that only followed a page are not listed as changes.',
          moved.map((page) => movedCard(page, report)),
        ),
      added.length > 0 && section('added', 'Added pages', false, plainCard(pageRows(added, 20))),
      removed.length > 0 && section('removed', 'Removed pages', false, plainCard(pageRows(removed, 20))),
      lists.length > 0 &&
        section(
          'lists',
          'Lists of posts and tags',
          'These follow the pages that they list.',
          plainCard(pageRows(lists, 4)),
        ),
      site.length > 0 && section('site', 'On every page', false, site.map(siteCard)),
      theme &&
        section('look', 'Theme', !screenshots && 'To see the effect, add --screenshots.', themeCard(theme)),
      screenshots && screenshotsSection(screenshots, report),
    ],
  });
}
