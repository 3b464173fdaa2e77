import { readText, type SourceText } from '../../../toolkit.ts';
import { COMPONENT_FILE } from '../sourceTexts.ts';

/** Each prop of a React page in Docusaurus, with its import and its value. */
const PROPS = [
  ['config', `import config from '@generated/docusaurus.config';`, 'config'],
  ['location', `import { useLocation } from '@docusaurus/router';`, 'useLocation()'],
] as const;

/** Changes the MDX that shows a React page, so that the page gets those of its props that its code may read. */
export function withPageProps({ file, text }: SourceText): string | undefined {
  if (!COMPONENT_FILE.test(file) || !text.endsWith('<Page />')) return undefined;
  const code = readText(file);
  const wanted = PROPS.filter(([name]) =>
    new RegExp(`props\\.${name}\\b|[{,]\\s*${name}\\s*[:,}]`).test(code),
  );
  if (wanted.length === 0) return undefined;
  const props = wanted.map(([name, , value]) => `${name}={${value}}`).join(' ');
  const lines = [...wanted.map(([, line]) => line), `export const WithProps = () => <Page ${props} />;`];
  return text.replace(/\n\n<Page \/>$/, `\n${lines.join('\n')}\n\n<WithProps />`);
}
