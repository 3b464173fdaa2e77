import { isScalar, parseDocument, visit, isPair } from 'yaml';
import { lineAt } from '../problems/lines.ts';
import { InputError, messageOf } from '../problems/problem.ts';

/** Parses YAML. Under `textKeys`, numbers and booleans stay as typed, so `title: 1.10` keeps its zero. */
export function parseYaml(source: string, file: string, textKeys: ReadonlySet<string>): unknown {
  const document = parseDocument(source, { prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) {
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
