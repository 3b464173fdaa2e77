import address from '@generated/lectern/address';
import { Link as LecternLink, useSite, useThemeLocation, type LinkProps } from '@lectern/theme';
import { isExternal, isSamePage, isWithin, splitHref, withBase } from '@lectern/theme/model';
import { clsx } from 'clsx';

interface Props extends LinkProps {
  autoAddBaseUrl?: boolean;
  isNavLink?: boolean;
  exact?: boolean;
  activeClassName?: string;
  isActive?: (match: object | null, location: object) => boolean;
}

export const hasProtocol = isExternal;
export const isInternalUrl = (url?: string) => url !== undefined && !isExternal(url);

/** The links in code are not checked, so there is nothing to collect. */
export const useBrokenLinks = () => ({ collectLink() {}, collectAnchor() {} });

/** A link to a page as the config's `trailingSlash` spells it. The base keeps its slash, and a file gets none. */
function withTrailingSlash(href: string): string {
  const { baseUrl, trailingSlash } = address;
  const { path, search, hash } = splitHref(href);
  const isPage = /^\/[^/]/.test(path) && path !== baseUrl && !/\.[a-z]\w*$/i.test(path);
  return isPage && trailingSlash !== undefined
    ? path.replace(/\/?$/, trailingSlash ? '/' : '') + search + hash
    : href;
}

export function Link({
  to,
  href,
  autoAddBaseUrl,
  isNavLink,
  exact,
  activeClassName = 'active',
  isActive,
  ...props
}: Props) {
  const { base } = useSite();
  const location = useThemeLocation();
  const written = to || href;
  const target = written && withTrailingSlash(written).replace(/^pathname:\/\//, '');
  const leaves = written !== undefined && isExternal(written);
  const all = { ...(leaves && { target: '_blank', rel: 'noopener noreferrer' }), ...props };
  if (isNavLink && target) {
    const matches = (exact ? isSamePage : isWithin)(withBase(target, base), location.pathname);
    if (isActive ? isActive(matches ? { url: target } : null, location) : matches)
      Object.assign(all, { className: clsx(props.className, activeClassName), 'aria-current': 'page' });
  }
  if (target && autoAddBaseUrl !== false) return <LecternLink {...all} href={target} />;
  return (
    <a {...all} href={target}>
      {props.children}
    </a>
  );
}
