import { NOT_FOUND_PAGE, type Build } from '../builds/Build.ts';
import { splitPage, stylesIn } from '../content/pageParts.ts';
import type { ThemeChange } from './comparison.ts';

const TOKEN = /--lectern-((?:color|code|font|radius|size|space)-[\w-]+): ?([^;}]+);?/g;
const RULE = /([^{}]*)\{([^{}]*)\}/g;

const normalizeValue = (value: string) => value.trim().replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');

/** The theme's variables as `mode name`, where a later rule wins, and all other declarations. */
function readTheme(build: Build, folder: string) {
  const { head } = splitPage(build.text(folder + NOT_FOUND_PAGE) ?? '');
  const css = stylesIn(head)
    .map((style) => ('css' in style ? style.css : (build.text(build.pathOf(style.href) ?? '') ?? style.href)))
    .join('\n')
    .replace(/url\(["']?([^)"']+)["']?\)/g, (_, url: string) => build.contentOf(url, `${folder}/assets/`));
  const variables = new Map<string, string>();
  const rules = new Set<string>();
  for (const [, selector = '', body = ''] of css.matchAll(RULE)) {
    const isRoot =
      /:root|\[data-theme/.test(selector) && !/\.[a-z_]/i.test(selector.replace(/@layer[^;]*;/g, ''));
    const rest = isRoot ? body.replace(TOKEN, '').trim() : body;
    if (rest) rules.add(`${selector.replace(/@layer[^;]*;/g, '').trim()}{${rest}}`);
    if (!isRoot) continue;
    const mode = /dark|:not\(\[data-theme\]\)/.test(selector) ? 'dark' : 'light';
    for (const [, name, value = ''] of body.matchAll(TOKEN))
      variables.set(`${mode} ${name}`, normalizeValue(value));
  }
  return { variables, rules };
}

/** How the styles that every page has differ. `folder` is that of a locale. */
export function compareTheme(before: Build, after: Build, folder: string): ThemeChange | undefined {
  if (!before.files.has(folder + NOT_FOUND_PAGE)) return undefined;
  const [old, now] = [readTheme(before, folder), readTheme(after, folder)];
  // A variable that only one side has came with an upgrade, or has a fallback that is not known here.
  const differing = [...now.variables].filter(([key, value]) => (old.variables.get(key) ?? value) !== value);
  const variables = differing.map(([key, value]): ThemeChange['variables'][number] => {
    const [mode, name = ''] = key.split(' ');
    const hasModes = now.variables.has(`dark ${name}`);
    return {
      name,
      mode: hasModes ? (mode === 'dark' ? 'dark' : 'light') : undefined,
      before: old.variables.get(key) ?? value,
      after: value,
    };
  });
  const hasOtherStyles =
    old.variables.size !== now.variables.size ||
    old.rules.size !== now.rules.size ||
    [...now.rules].some((rule) => !old.rules.has(rule));
  return variables.length > 0 || hasOtherStyles ? { variables, hasOtherStyles } : undefined;
}
