import type { JsonObject } from '@lectern/theme/model';
import { ICON_NAME, namedIcon } from '../content/compile/icons.ts';
import type { Source } from '../content/readSource.ts';
import type { Problem } from '../model/problem.ts';

/** Sites have used the key `icon` for their own ends, such as a path. Only what looks like an icon's name counts. */
export function pageIconName({ icon }: JsonObject): string | undefined {
  return typeof icon === 'string' && ICON_NAME.test(icon) ? icon : undefined;
}

/** The icon beside a page's title, as SVG. */
export function pageIcon(source: Source, problems: Problem[]): string | undefined {
  const name = pageIconName(source.rawFrontMatter);
  return name && namedIcon(name, { ...source.placeOf('icon'), kind: 'warning' }, problems)?.html;
}
