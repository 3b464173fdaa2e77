import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent } from 'react';
import { isSamePage, preferredVersionKey } from '../../model/index.ts';
import type { NavbarLinkEntry } from '../../model/navbarEntries.ts';
import { NavLink } from '../../primitives/NavLink.tsx';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import { noteMissedPage } from '../versions/missedPage.ts';

export function EntryLink({ entry, className, ...props }: { entry: NavbarLinkEntry } & ComponentProps<'a'>) {
  const { storage } = useEnvironment();
  const { pathname, search = '', hash = '' } = useThemeLocation();
  const { href, label, html, locale, chooses, hasSamePage, target } = entry;
  // Another language keeps the query, as of a search. The HTML was rendered without one.
  const query = useHydrated() && locale ? search : '';
  const common = {
    ...props,
    ...(target && { target }),
    href: href + query + (hasSamePage ? hash : ''),
    className: clsx(className, entry.className),
    'aria-current': entry.active ? (isSamePage(href, pathname) ? 'page' : 'true') : undefined,
    onClick(event: MouseEvent<HTMLAnchorElement>) {
      if (chooses) storage.set(preferredVersionKey(chooses.area), chooses.version);
      if (hasSamePage === false) noteMissedPage(href);
      props.onClick?.(event);
    },
  } as const;
  // Another locale is a site of its own, so the link takes neither this site's base nor its router.
  return locale ? (
    <a {...common} lang={locale} hrefLang={locale}>
      {label}
    </a>
  ) : (
    <NavLink {...common} html={html} aria-label={html === undefined ? undefined : label}>
      {label}
    </NavLink>
  );
}
