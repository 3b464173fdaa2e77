import { describeValue, unknownKeysMessage, wrongValueMessage } from '@lectern/theme/model';
import { z } from 'zod';
import type { DataFile } from '../files/loadDataFile.ts';
import { findLine } from '../model/lines.ts';
import { InputError } from '../model/problem.ts';
import { nearest } from '../model/suggest.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Words an issue as the rest of a sentence that starts with the key. */
const describe: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type': {
      if (issue.expected === 'nonoptional') return 'is missing.';
      return wrongValueMessage(KINDS[issue.expected] ?? issue.expected, issue.input);
    }
    case 'invalid_value':
      return `must be one of ${issue.values.map(describeValue).join(', ')}, not ${describeValue(issue.input)}.`;
    case 'unrecognized_keys': {
      const valid = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return unknownKeysMessage(issue.keys, valid, nearest);
    }
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}.` : 'must not be empty.';
    case 'too_big':
      return `must be at most ${issue.maximum}.`;
    default:
      return undefined;
  }
};

const parse = <Output>(schema: z.ZodType<Output>, value: unknown) =>
  schema.safeParse(value, { error: describe, reportInput: true });

/** A choice between schemas that reports the faults of the one that was meant, as a union cannot. */
export function oneOf<Output>(choose: (value: unknown) => z.ZodType<Output>): z.ZodType<Output> {
  return z.unknown().transform((value, context) => {
    const result = parse(choose(value), value);
    if (result.success) return result.data;
    for (const issue of result.error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
}

/** One value or a list of them, as a list. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return oneOf((value) => (Array.isArray(value) ? z.array(item) : item.transform((one) => [one])));
}

/** A schema that fails with the valid values of `type`. */
export function unknownType(types: string[]): z.ZodType<never> {
  return z.object({ type: z.enum(types) }).pipe(z.never());
}

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

/** The source of a regular expression. */
export const patternSchema = z.string().refine(isPattern, 'must be a regular expression.');

/** Checks a file's value. Each fault names its key and line. */
export function validate<Output>(
  schema: z.ZodType<Output>,
  { file, source, value }: DataFile,
  subject: string,
): Output {
  const refuse = (reason: string) => new InputError({ file, line: 1, message: `${subject} ${reason}` });
  let result: z.ZodSafeParseResult<Output>;
  try {
    result = parse(schema, value);
  } catch (error) {
    throw error instanceof RangeError
      ? refuse('is nested too deeply, or contains itself. Use fewer levels.')
      : error;
  }
  if (result.success) return result.data;
  if (value === undefined && source.trim() === '') throw refuse('is empty. Fill it in, or remove the file.');
  throw new InputError(
    result.error.issues.map((issue) => {
      const detail = issue.code === 'unrecognized_keys' ? issue.keys[0] : issue.input;
      return {
        file,
        line: findLine(source, typeof detail === 'string' ? [...issue.path, detail] : issue.path),
        message: `${issue.path.length > 0 ? `"${z.core.toDotPath(issue.path)}"` : subject} ${issue.message}`,
      };
    }),
  );
}
