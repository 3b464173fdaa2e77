import { accessSync, constants, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { styleText } from 'node:util';
import type { Browser } from 'playwright-core';
import {
  formatCount,
  isFolder,
  isInside,
  launchChromium,
  messageOf,
  UsageError,
  type PluginCommand,
} from '../../toolkit.ts';
import { chooseBook } from './chooseBook.ts';
import { collector } from './collect.ts';
import type { PaperName } from './paper.ts';
import { printBook } from './printBook.ts';

export interface PdfOptions {
  out?: string;
  only?: string;
  paper?: PaperName;
  locale?: string[];
}

/** The first version that prints page numbers from CSS. */
const OLDEST_CHROMIUM = 131;

const cannotWrite = (file: string, cause: string) =>
  new UsageError(`${file} cannot be written (${cause}). Name another file with --out.`);

/** Printing takes a while, so a place that cannot take the file is refused first. */
function checkPlace(file: string): void {
  if (isFolder(file)) throw cannotWrite(file, 'it is a folder');
  if (!/\.pdf$/i.test(file)) throw cannotWrite(file, 'its name must end in .pdf');
  try {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, messageOf(error));
  }
}

/** Writes to a temporary file first, so that a failure leaves the previous book in place. */
function replaceFile(file: string, bytes: Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw cannotWrite(file, messageOf(error));
  }
}

export const run: PluginCommand<PdfOptions> = async (tools, { out, only, paper = 'a4', locale = [] }) => {
  const { root, progress } = tools;
  if (locale.length > 1) throw new UsageError('A book has one locale. Run the command once for each.');
  if (!isFolder(root)) throw new UsageError(`${root} is not a folder. Give the site's folder.`);
  const file = out === undefined ? join(root, 'docs.pdf') : resolve(out);
  checkPlace(file);

  // Hinting fits letters to a screen's pixels, and on paper leaves uneven gaps between them.
  const browser = await launchChromium<Browser>({ root, neededBy: '"lectern pdf"' }, [
    '--font-render-hinting=none',
  ]);
  try {
    if (parseInt(browser.version()) < OLDEST_CHROMIUM)
      throw new UsageError(
        `"lectern pdf" needs Chromium or Chrome ${OLDEST_CHROMIUM} or later, and found ${browser.version()}. Update it, or set the variable CHROMIUM to the path of a newer one.`,
      );
    const { plugin, read } = collector();
    const built = await tools.build({ plugins: [plugin], isOneLocale: true });
    const source = read();
    const book = chooseBook(source, only);
    const folder = join(built.folder, built.locales[0]?.folder ?? '');
    const server = await tools.serve(built.folder);
    const job = { book, source, paper, folder, origin: server.origin, progress };
    const { bytes, sheets, chapters, warnings } = await printBook(browser, job).finally(() => server.close());
    replaceFile(file, bytes);

    if (warnings.length > 0)
      tools.print(
        `${styleText('yellow', formatCount(warnings.length, 'warning'))}\n${warnings.join('\n')}\n`,
      );
    const shown = isInside(process.cwd(), file) ? relative(process.cwd(), file) : file;
    const wrote = styleText('green', `Wrote ${shown}`);
    tools.print(`${wrote}: ${formatCount(chapters, 'page')} of the site on ${formatCount(sheets, 'sheet')}.`);
  } finally {
    await browser.close();
  }
};
