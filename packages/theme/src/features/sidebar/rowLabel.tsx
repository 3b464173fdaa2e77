import type { ReactNode } from 'react';
import type { SidebarCategory, SidebarLink } from '../../model/index.ts';
import { Badge } from '../../primitives/Badge.tsx';

/** What a row shows: its label, between its icon and its badge. */
export function rowLabel({ icon, label, badge }: SidebarLink | SidebarCategory): ReactNode {
  if (!icon && !badge) return label;
  return (
    <>
      {icon && <i dangerouslySetInnerHTML={{ __html: icon }} />}
      <span>{label}</span> {badge && <Badge tone={badge.tone}>{badge.label}</Badge>}
    </>
  );
}
