import type { Setup } from '../model/config.ts';
import { displayPath, type Problem } from '../model/problem.ts';
import type { Assets, Route } from '../model/site.ts';

const withoutNumbers = (file: string) => file.replace(/(?<=[\\/])\d+(?=\s*[-_.])/g, '0');

/** Such as `32-bit.md` and `64-bit.md`. */
const differOnlyInNumbers = (a: string, b: string) => a !== b && withoutNumbers(a) === withoutNumbers(b);

/** The routes of one locale. `duplicateRoutes` decides what happens when two pages have the same route. */
export class RouteTable {
  readonly routes = new Map<string, Route>();
  private readonly setup: Setup;
  private readonly assets: Assets;
  private readonly problems: Problem[];

  constructor(setup: Setup, assets: Assets, problems: Problem[]) {
    this.setup = setup;
    this.assets = assets;
    this.problems = problems;
  }

  /** The file that makes the page at a route: that of a route, or one in `static/`. */
  fileAt(path: string): string | undefined {
    return this.routes.get(path)?.place.file ?? this.assets.files.get(`${path}index.html`);
  }

  add(route: Route): void {
    const { config, locale } = this.setup;
    const { path, place } = route;
    const refuse = (message: string) => this.problems.push({ ...place, message });
    const otherLocale = locale.folder
      ? undefined
      : config.locales.find(({ folder }) => folder && path.startsWith(`${folder}/`));
    if (otherLocale)
      refuse(`The route ${path} is inside the path of the locale "${otherLocale.code}". Move the page.`);
    const other = this.fileAt(path);
    if (other === undefined) this.routes.set(path, route);
    else if (config.duplicateRoutes !== 'error') this.choose(route, other);
    else {
      const advice = differOnlyInNumbers(place.file, other)
        ? 'A number at the start of a name only sets the order. To keep it, add "parse_number_prefixes: false" to the front matter.'
        : 'Rename one, or give it another "slug".';
      refuse(`This page and ${displayPath(other, config.root)} both have the route ${path}. ${advice}`);
    }
  }

  /** The first page wins, except that a file in `static/` gives way to any page, and a docs page to any other. */
  private choose(route: Route, otherFile: string): void {
    const { root, duplicateRoutes } = this.setup.config;
    const other = this.routes.get(route.path);
    const wins = !other || (other.isDoc && !route.isDoc);
    if (wins) this.routes.set(route.path, route);
    if (duplicateRoutes === 'ignore') return;
    const lost = wins ? (other?.place ?? { file: otherFile, line: 1 }) : route.place;
    const kept = displayPath(wins ? route.place.file : otherFile, root);
    const message = `This is left out, because ${kept} has the route ${route.path} too. Rename one, or give it another "slug".`;
    this.problems.push({ ...lost, kind: 'warning', message });
  }
}
