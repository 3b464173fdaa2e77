import { useEffect, useMemo, useState } from 'react';
import { SamplePage, type PageName, type ProviderProps } from './SamplePage.tsx';
import { PATHS } from './sampleSite.ts';

const nameAt = (href: string | null | undefined) =>
  (Object.keys(PATHS) as PageName[]).find((name) => PATHS[name] === href?.replace(/[?#].*/, ''));

/** A sample page whose links lead to the others. */
export function BrowsablePage({ start, provider }: { start: PageName; provider?: ProviderProps }) {
  const [name, setName] = useState(start);
  useEffect(() => {
    function follow(event: MouseEvent) {
      const next = event.target instanceof Element && nameAt(event.target.closest('a')?.getAttribute('href'));
      if (!next || event.defaultPrevented) return;
      event.preventDefault();
      setName(next);
      scrollTo(0, 0);
    }
    document.addEventListener('click', follow);
    return () => document.removeEventListener('click', follow);
  }, []);
  const withNavigation = useMemo(
    () => ({ navigate: (href: string) => setName((current) => nameAt(href) ?? current), ...provider }),
    [provider],
  );
  return <SamplePage name={name} provider={withNavigation} />;
}
