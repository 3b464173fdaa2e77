import { CodeBlock, LazyPart, useLazyModule } from '@lectern/theme';
import { useEffect, useRef } from 'react';
import { pending } from './Samples.css.ts';
import { fetchText, lazyResource } from './lazyResource.ts';

/** The highlighted lines of one operation's samples, by language. */
const samplesAt = lazyResource(async (url: string): Promise<Record<string, string[]>> =>
  JSON.parse(await fetchText(url)),
);

/** A sample that is not in the page. It is fetched when its tab is chosen and it comes near the window. */
export function DeferredSample({ url, language }: { url: string; language: string }) {
  const samples = samplesAt(url);
  const { status, module } = useLazyModule(samples);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A hidden tab never intersects the window, so its sample is not fetched.
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && samples.preload(),
      { rootMargin: '100% 0px' },
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [samples]);
  if (module) return <CodeBlock language={language} lines={module[language]} />;
  return (
    // Tabs are drawn as the header of a code block only while every panel is one.
    <div ref={box} className={`lectern-code-block ${pending}`}>
      {status !== 'idle' && <LazyPart module={samples}>{() => null}</LazyPart>}
    </div>
  );
}
