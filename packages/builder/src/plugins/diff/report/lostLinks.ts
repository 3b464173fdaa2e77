import type { LostLink } from '../../../toolkit.ts';
import type { Lost } from '../compare/comparison.ts';

export const lostUrl = ({ route, anchor }: LostLink) => (anchor === undefined ? route : `${route}#${anchor}`);

/** Suggested lines for the config's `redirects`, which apply to every locale. */
export function redirectLines(lost: Lost[]): string[] {
  const lines = lost.flatMap(({ from, to = '/', worksInOtherLocale }) =>
    from === undefined || worksInOtherLocale || from === to
      ? []
      : `  { from: ${JSON.stringify(from)}, to: ${JSON.stringify(to)} },`,
  );
  return [...new Set(lines)];
}
