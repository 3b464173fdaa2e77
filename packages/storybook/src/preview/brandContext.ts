import { compileBrand, type CompiledBrand } from '@lectern/theme/design';
import type { SiteData } from '@lectern/theme/model';
import { createContext, useContext, useMemo } from 'react';
import type { Look } from './look.ts';

export interface StoryBrand extends Look {
  /** The title of the first brand in the menu, which is the one that stories are written for. */
  defaultTitle?: string;
}

export const BrandContext = createContext<StoryBrand | undefined>(undefined);

type Identity = Omit<StoryBrand, 'compiled'>;

/** Gives a site the brand's name and logo. A story about another site, or about having no logo, keeps its own. */
export function brandSite(site: SiteData, { title, logo, isWordmark, defaultTitle }: Identity): SiteData {
  if (defaultTitle !== undefined && site.title !== defaultTitle) return site;
  const branded = { ...site };
  const { footer } = site;
  if (title && title !== site.title) {
    branded.title = title;
    // The copyright is HTML, and the name is text.
    const escaped = title.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
    if (footer?.copyright && site.title)
      branded.footer = { ...footer, copyright: footer.copyright.replaceAll(site.title, () => escaped) };
  }
  if (!logo || ('logo' in site && !site.logo)) return branded;
  branded.logo = { ...logo, href: site.logo?.href };
  if (isWordmark) branded.navbar = { items: [], ...site.navbar, title: '' };
  if (footer?.logo)
    branded.footer = {
      ...branded.footer,
      logo: { ...logo, alt: branded.title, href: footer.logo.href, height: footer.logo.height },
    };
  return branded;
}

/** A site with the name and logo of the toolbar's brand, for a story that has a `LecternProvider` of its own. */
export function useBrandedSite(site: SiteData): SiteData {
  const { title, logo, isWordmark, defaultTitle } = useContext(BrandContext) ?? {};
  return useMemo(
    () => brandSite(site, { title, logo, isWordmark, defaultTitle }),
    [site, title, logo, isWordmark, defaultTitle],
  );
}

/** The colours, fonts, radii and contrast of the toolbar's brand. */
export function useBrand(): CompiledBrand {
  const compiled = useContext(BrandContext)?.compiled;
  return useMemo(() => compiled ?? compileBrand({}), [compiled]);
}
