import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../model/problem.ts';
import { contentHash } from './hash.ts';
import { isObserving, observed } from './observations.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A source file's text, without a byte-order mark and with `\n` line ends. */
export const readText = (file: string): string => readTextWith(file, {});

/** `readText` with other limits. PowerShell saves files as UTF-16. */
export function readTextWith(file: string, { maxMegabytes = 2, allowsUtf16 = false }): string {
  const refuse = (message: string) => new InputError({ file, line: 1, message });
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= maxMegabytes * 2 ** 20) bytes = readFileSync(file);
  } catch (error) {
    throw refuse(`This file cannot be read: ${messageOf(error)}`);
  }
  if (!bytes) throw refuse(`This file is over the limit of ${maxMegabytes} MB. Split it.`);
  if (isObserving()) observed('bytes', file, contentHash(bytes));
  const isUtf16 = allowsUtf16 && bytes[0] === 0xff && bytes[1] === 0xfe;
  const decoder = isUtf16 ? new TextDecoder('utf-16le', { fatal: true }) : utf8;
  try {
    return decoder.decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw refuse('This file is not UTF-8 text. Save it with the UTF-8 encoding.');
  }
}
