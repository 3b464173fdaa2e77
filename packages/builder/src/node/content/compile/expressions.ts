import type { ContentNode, Json } from '@lectern/theme/model';
import { fieldOf } from '../../model/fieldOf.ts';
import type { Place } from '../../model/problem.ts';
import type { Scope } from './context.ts';
import { isOnlyComments, literalOf } from './script.ts';

/** The value of an expression that needs no code: a literal, or a plain look-up in the props or front matter. */
export function knownValue(code: string, scope: Scope): { value: Json } | undefined {
  const [, holder, path] = /^\s*(props|frontMatter)\.([\w.]+)\s*$/.exec(code) ?? [];
  const text = scope.document.declarations.texts.get(code.trim());
  if (text !== undefined) return { value: text };
  if (!path) return literalOf(code);
  const start = holder === 'props' ? scope.props : scope.document.source.rawFrontMatter;
  const value = path.split('.').reduce<unknown>(fieldOf, start);
  return typeof value === 'string' || typeof value === 'number' ? { value } : undefined;
}

/** In a `.md` file, `/apps/{uuid}/`, `\d{2,3}` and `{{ .Name }}` are prose even on a page that uses MDX elsewhere. */
function isProse(code: string, { file, line }: Place, { document, slots }: Scope): boolean {
  if (/\.mdx$/i.test(file)) return false;
  if (/^\s*\{|^[\w\s,]*$/.test(code)) return !document.declarations.names.has(code.trim());
  if (isOnlyComments(code) || (/[<(]/.test(code) && !code.includes('=>'))) return false;
  return slots.undefinedName(code, line) !== undefined;
}

export function convertExpression(code: string, isBlock: boolean, place: Place, scope: Scope): ContentNode[] {
  if (isProse(code, place, scope)) return [isBlock ? { tag: 'p', children: [`{${code}}`] } : `{${code}}`];
  if (isOnlyComments(code)) return [];
  const known = knownValue(code, scope)?.value;
  if (typeof known === 'string' || typeof known === 'number') return [String(known)];
  return [{ slot: scope.slots.add(code, place.line) }];
}
