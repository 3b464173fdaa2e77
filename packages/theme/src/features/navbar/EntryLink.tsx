import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { isSamePage } from '../../model/index.ts';
import type { NavbarLinkEntry } from '../../model/navbarEntries.ts';
import { NavLink } from '../../primitives/NavLink.tsx';
import { useThemeLocation } from '../../provider/context.ts';

export function EntryLink({ entry, className, ...props }: { entry: NavbarLinkEntry } & ComponentProps<'a'>) {
  const { pathname } = useThemeLocation();
  return (
    <NavLink
      {...props}
      className={clsx(className, entry.className)}
      href={entry.href}
      html={entry.html}
      aria-label={entry.html === undefined ? undefined : entry.label}
      aria-current={entry.active ? (isSamePage(entry.href, pathname) ? 'page' : 'true') : undefined}
    >
      {entry.label}
    </NavLink>
  );
}
