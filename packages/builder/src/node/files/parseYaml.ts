import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { lineAt } from '../model/lines.ts';
import { InputError, messageOf } from '../model/problem.ts';

/** Text copied from a web page has these in its indentation and after its keys. */
const PASTED_SPACE = /^ *(?:-|[\w-]+:)?[\u00a0\u3000]/m;

/** Parses YAML. Under `textKeys`, numbers and booleans stay as typed, so `title: 1.10` keeps its zero. */
export function parseYaml(source: string, file: string, textKeys: ReadonlySet<string>): unknown {
  const document = parseDocument(source, { prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) {
    const strayAt = source.search(PASTED_SPACE);
    if (strayAt !== -1)
      throw new InputError({
        file,
        line: lineAt(source, strayAt),
        message: 'This line has a no-break or wide space where a plain one belongs. Type it again.',
      });
    const advice =
      error.code === 'DUPLICATE_KEY' || error.code === 'TAB_AS_INDENT'
        ? ''
        : ' Put quotes around a value that holds ": " or starts with punctuation.';
    throw new InputError({
      file,
      line: lineAt(source, error.pos[0]),
      message: `This is not valid YAML: ${error.message}.${advice}`,
    });
  }
  visit(document, {
    Scalar(_key, scalar, path) {
      if (typeof scalar.value !== 'number' && typeof scalar.value !== 'boolean') return;
      const key = path.findLast((node) => isPair(node))?.key;
      if (isScalar(key) && textKeys.has(String(key.value))) scalar.value = scalar.source;
    },
  });
  try {
    return document.toJS();
  } catch (aliasError) {
    throw new InputError({ file, line: 1, message: `This is not valid YAML: ${messageOf(aliasError)}.` });
  }
}
