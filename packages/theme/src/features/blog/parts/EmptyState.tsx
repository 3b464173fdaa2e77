import type { LucideIcon } from 'lucide-react';
import { EmptyState as Notice } from '../../../primitives/EmptyState.tsx';

/** The theme's empty state, under the blog's class name. */
export function EmptyState({ Icon, title, text }: { Icon: LucideIcon; title: string; text: string }) {
  return (
    <Notice className="lectern-blog-empty" icon={<Icon size={20} strokeWidth={1.75} />} title={title}>
      {text}
    </Notice>
  );
}
