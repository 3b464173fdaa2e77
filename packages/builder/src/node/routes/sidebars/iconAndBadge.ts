import type { SidebarBadge } from '@lectern/theme/model';
import { namedIcon } from '../../content/compile/icons.ts';
import type { Place, Problem } from '../../model/problem.ts';
import type { IconAndBadge } from '../../model/sidebars.ts';
import type { Entry } from './types.ts';

const badgeOf = (badge: string | SidebarBadge): SidebarBadge =>
  typeof badge === 'string' ? { label: badge, tone: 'accent' } : { tone: 'accent', ...badge };

/** An entry with the icon and badge that are asked for. The icon goes on its card too, if that has none. */
export function withIconAndBadge(
  entry: Entry,
  { icon, badge }: IconAndBadge,
  place: Place,
  { problems, translate }: { problems: Problem[]; translate: (text: string) => string },
): Entry {
  if (!icon && !badge) return entry;
  const given = badge ? badgeOf(badge) : undefined;
  return {
    ...entry,
    icon: entry.icon ?? icon,
    rowIcon: icon ? namedIcon(icon, { ...place, kind: 'warning' }, problems)?.html : entry.rowIcon,
    badge: given ? { ...given, label: translate(given.label) } : entry.badge,
  };
}
