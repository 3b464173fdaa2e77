import { CodeBlock } from '@lectern/theme';
import { syntaxClasses } from '@lectern/theme/model';
import { endpoint } from './Endpoint.css.ts';
import { escapeHtml } from '../model/escapeHtml.ts';
import { MethodBadge } from './MethodBadge.tsx';

/** A method and a path that can be copied, with its parameters tinted. */
export function Endpoint({ method, path }: { method: string; path: string }) {
  const html = escapeHtml(path)
    .replace(/(?<=.)\/(?=.)/g, '<wbr>/')
    .replace(/\{[^{}]*\}/g, `<span class="${syntaxClasses.function}">$&</span>`);
  return (
    <div className={endpoint}>
      <MethodBadge method={method} />
      <CodeBlock className="lectern-page-colors" lines={[html]} />
    </div>
  );
}
