import { useEffect, useMemo, useState } from 'react';

type Highlighter = typeof import('./commonLanguages.ts');

/** The `lines` of a `CodeBlock` whose code is known only in the browser. Undefined until the highlighter has loaded. */
export function useHighlighted(code: string, language: string | undefined): string[] | undefined {
  const [highlighter, setHighlighter] = useState<Highlighter>();
  useEffect(() => {
    // If it does not load, the code still reads well without colours.
    if (language) import('./commonLanguages.ts').then(setHighlighter, () => {});
  }, [language]);
  return useMemo(
    () => (language ? highlighter?.highlight(code, language) : undefined),
    [highlighter, code, language],
  );
}
