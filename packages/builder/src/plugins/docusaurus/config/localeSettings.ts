import { dirname } from 'node:path';
import { fieldOf, type DataFile } from '../../../toolkit.ts';
import { styledClasses } from '../infima/styledClasses.ts';
import { customNavbarTypes } from '../swizzles/navbarItems.ts';
import { mapHead } from './mapHead.ts';
import { mapThemeConfig } from './mapThemeConfig.ts';
import { Omissions } from './Omissions.ts';
import { Settings } from './Settings.ts';

/** The settings that each locale may have its own value for. */
const LOCAL =
  /^(title|tagline|noIndex|scripts|stylesheets|headTags|themeConfig\.(metadata|announcementBar|footer|navbar(?!\.logo)))(\.|$)/;
/** The settings that can hide content, including those that turn off a whole plugin. */
const HIDING =
  /^(presets|plugins)\b.*\.(include|exclude|onlyIncludeVersions|includeCurrentVersion|disableVersioning|noIndex)(\.|$)|^presets\b.*\.(docs|blog|pages)$|^(presets|plugins)(\.\d+)?$/;
const MAX_DEPTH = 12;

/** The paths at which two configs differ. Each run makes its functions anew, so those are not compared. */
function differences(a: unknown, b: unknown, path: string[] = []): string[][] {
  if (a === b || path.length > MAX_DEPTH || (typeof a === 'function' && typeof b === 'function')) return [];
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return [path];
  return Object.keys({ ...a, ...b }).flatMap((key) =>
    differences(fieldOf(a, key), fieldOf(b, key), [...path, key]),
  );
}

/** What a config says for one of its other locales, as that locale's own settings. */
export function localeSettings(
  code: string,
  usual: DataFile,
  value: unknown,
  omissions: Omissions,
): Record<string, unknown> {
  for (const path of differences(usual.value, value)) {
    const name = path.join('.');
    if (LOCAL.test(name)) continue;
    const start = `The setting "${name}" depends on DOCUSAURUS_CURRENT_LOCALE, which is not supported for it.`;
    if (HIDING.test(name))
      omissions.explain(
        'error',
        `${start} Content that it hides in "${code}" would be published. Give every locale one value, or mark the translations "draft: true".`,
        ...path,
      );
    else omissions.explain('warning', `${start} Every locale gets the default one's value.`, ...path);
  }
  const config = new Settings(value);
  const theme = config.part('themeConfig');
  // What is left out has been listed for the default locale.
  const { navbar, footer, announcementBar } = mapThemeConfig(
    theme,
    new Omissions(usual),
    styledClasses(dirname(usual.file)),
    customNavbarTypes(dirname(usual.file)),
  );
  const title = config.get('title');
  return {
    title: title === fieldOf(usual.value, 'title') ? undefined : title,
    description: config.get('tagline') || undefined,
    navbar,
    footer,
    announcementBar,
    head: mapHead(config, theme),
  };
}
