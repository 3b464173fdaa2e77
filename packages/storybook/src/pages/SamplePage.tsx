import '@lectern/theme/blog.css';
import { ApiOperation } from '@lectern/api-reference';
import {
  Card,
  CodePanel,
  createMemoryStorage,
  LecternProvider,
  Page,
  useSite,
  type CardProps,
  type LecternProviderProps,
} from '@lectern/theme';
import { BlogPost } from '@lectern/theme/blog';
import type { PageData } from '@lectern/theme/model';
import Braces from 'lucide-react/icons/braces';
import Globe from 'lucide-react/icons/globe';
import Newspaper from 'lucide-react/icons/newspaper';
import Rocket from 'lucide-react/icons/rocket';
import { useMemo, useState } from 'react';
import { apiPage } from './apiPage.ts';
import { blogPage } from './blogPage.ts';
import { guidePage } from './guidePage.ts';
import { homePage } from './homePage.ts';
import { loadSampleSearch } from './sampleSearch.ts';
import { PATHS, sampleSite } from './sampleSite.ts';

export type PageName = keyof typeof PATHS;

export const pageTitles: Record<PageName, string> = {
  home: 'Home',
  guide: 'Guide',
  api: 'API operation',
  blog: 'Blog',
  search: 'Search',
};

const ICONS = { rocket: Rocket, globe: Globe, braces: Braces, news: Newspaper };

function IconCard({ icon, ...props }: Omit<CardProps, 'icon'> & { icon: keyof typeof ICONS }) {
  const Icon = ICONS[icon];
  return <Card {...props} icon={<Icon size={20} strokeWidth={1.75} />} />;
}

const modules = {
  sample: { lecternSlots: () => [], lecternComponents: { ApiOperation, BlogPost, CodePanel, IconCard } },
};

const PAGES: Record<PageName, (siteTitle: string) => PageData> = {
  home: homePage,
  guide: () => guidePage,
  api: () => apiPage,
  blog: () => blogPage,
  search: () => ({ kind: 'search', title: 'Search documentation' }),
};

/** What a Storybook's `lectern` parameter holds, such as a team's overrides. */
export type ProviderProps = Partial<LecternProviderProps>;

interface SamplePageProps {
  name: PageName;
  provider?: ProviderProps;
}

/** A whole page of a made-up site, with the brand's name and logo. */
export function SamplePage({ name, provider }: SamplePageProps) {
  const { title, logo, navbar } = useSite();
  const ownSite = provider?.site;
  const sample = useMemo(() => {
    const site = { ...sampleSite(title), ...ownSite, title, ...(logo && { logo }) };
    return { ...site, navbar: { items: [], ...site.navbar, title: navbar?.title } };
  }, [ownSite, title, logo, navbar]);
  const [storage] = useState(createMemoryStorage);
  const location = useMemo(
    () => ({ pathname: PATHS[name], search: name === 'search' ? '?q=domain' : '' }),
    [name],
  );
  const page = useMemo(() => PAGES[name](title), [name, title]);
  return (
    <LecternProvider
      loadSearch={loadSampleSearch}
      storage={storage}
      {...provider}
      site={sample}
      location={location}
    >
      <Page page={page} modules={modules} />
    </LecternProvider>
  );
}
