// MDX takes a node's code from its `data.estree`, and so do plugins that were written for it. Lectern takes `value`.
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import { fieldOf } from '../../model/fieldOf.ts';
import { jsxParser } from '../parse/extended/javascript.ts';

const require = createRequire(import.meta.url);

const HOLDS_CODE =
  /^mdx(jsEsm|FlowExpression|TextExpression|JsxAttributeValueExpression|JsxExpressionAttribute)$/;

/** Tells, for each tree that was made from a `value`, whether it is still as it was made. */
const unchanged = new WeakMap<object, () => boolean>();

export const holdsCode = (node: unknown) => HOLDS_CODE.test(String(fieldOf(node, 'type')));

function parse(type: unknown, code: string): object {
  const options = { ecmaVersion: 'latest', sourceType: 'module' } as const;
  const expression = type === 'mdxJsxExpressionAttribute' ? `({${code}\n})` : `(${code}\n)`;
  try {
    return jsxParser().parse(type === 'mdxjsEsm' ? code : expression, options);
  } catch {
    // It is a comment, or a fault that the compiler will report with its line.
    return jsxParser().parse('', options);
  }
}

/** Gives each node with code an `estree`, which is parsed only if a plugin reads it. */
export function addLazyEstrees(node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  const value = fieldOf(node, 'value');
  if (typeof value === 'string' && holdsCode(node)) {
    const make = () => parse(fieldOf(node, 'type'), value);
    const data = {};
    const keep = (estree: unknown) =>
      Object.defineProperty(data, 'estree', { value: estree, writable: true, enumerable: true });
    Object.defineProperty(data, 'estree', {
      configurable: true,
      enumerable: true,
      set: keep,
      get() {
        const estree = make();
        unchanged.set(estree, () => isDeepStrictEqual(estree, make()));
        keep(estree);
        return estree;
      },
    });
    Object.assign(node, { data });
  }
  for (const inner of [value, fieldOf(node, 'attributes'), fieldOf(node, 'children')].flat())
    addLazyEstrees(inner);
}

/** The code of a node that a plugin may have made or changed. */
export function sourceCodeOf(node: object): string {
  const [type, value, data] = ['type', 'value', 'data'].map((key) => fieldOf(node, key));
  const typed = typeof value === 'string' ? value : '';
  // This does not run the getter, so a tree that no plugin asked for is never parsed.
  const estree = Object.getOwnPropertyDescriptor(data ?? {}, 'estree')?.value;
  if (!estree?.body?.length || unchanged.get(estree)?.()) return typed;

  const { toJs, jsx }: typeof import('estree-util-to-js') = require('estree-util-to-js');
  try {
    const { value: code } = toJs(type === 'mdxjsEsm' ? estree : estree.body[0].expression, { handlers: jsx });
    return type === 'mdxJsxExpressionAttribute' ? `...(${code})` : code;
  } catch (error) {
    // A tree that was written by hand may lack fields that only printing needs.
    if (typed) return typed;
    throw error;
  }
}
