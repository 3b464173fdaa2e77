import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../model/problem.ts';

const MAX_MEGABYTES = 2;

const decoder = new TextDecoder('utf-8', { fatal: true });

/** A source file's text, without a byte-order mark and with `\n` line ends. */
export function readText(file: string): string {
  const refuse = (message: string) => new InputError({ file, line: 1, message });
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_MEGABYTES * 2 ** 20) {
    throw refuse(`This file is over the limit of ${MAX_MEGABYTES} MB. Split it.`);
  }
  try {
    return decoder.decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw refuse(
      error instanceof TypeError
        ? 'This file is not UTF-8 text. Save it with the UTF-8 encoding.'
        : `This file cannot be read: ${messageOf(error)}`,
    );
  }
}
