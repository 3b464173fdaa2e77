import { useColorMode } from '@lectern/theme';
import { useEffect, useId, useState, type ReactNode } from 'react';

/** Mermaid cannot work out shades from CSS variables, so it gets their values. */
function themeVariables(darkMode: boolean) {
  const style = getComputedStyle(document.body);
  const color = (name: string) => style.getPropertyValue(`--lectern-color-${name}`).trim();
  return {
    darkMode,
    fontFamily: style.fontFamily,
    fontSize: '14px',
    background: color('canvas'),
    primaryColor: color('surface'),
    primaryBorderColor: color('border-control'),
    primaryTextColor: color('heading'),
    secondaryColor: color('fill'),
    tertiaryColor: color('canvas'),
    lineColor: color('muted'),
    textColor: color('text'),
    edgeLabelBackground: color('canvas'),
  };
}

/** A diagram. Its source shows until it is drawn, and stays, with the reason, if it cannot be. */
export function Mermaid({ source, children }: { source: string; children?: ReactNode }) {
  const { mode } = useColorMode();
  const id = `mermaid${useId()}${mode}`;
  const [result, setResult] = useState<{ svg?: string; error?: string }>({});

  useEffect(() => {
    let isCurrent = true;
    async function draw() {
      const { default: mermaid } = await import('mermaid');
      const variables = themeVariables(mode === 'dark');
      mermaid.initialize({
        startOnLoad: false,
        securityLevel: 'strict',
        suppressErrorRendering: true,
        theme: 'base',
        themeVariables: variables,
      });
      return mermaid.render(id, source);
    }
    draw().then(
      ({ svg }) => isCurrent && setResult({ svg }),
      (error: unknown) =>
        isCurrent && setResult({ error: error instanceof Error ? error.message : String(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, source, mode]);

  if (result.svg)
    return <figure className="lectern-diagram" dangerouslySetInnerHTML={{ __html: result.svg }} />;
  return (
    <>
      {children}
      {result.error === undefined ? <span hidden aria-busy /> : <p role="alert">{result.error}</p>}
    </>
  );
}
