import { readFont } from '@lectern/theme/design';
import { MAX_FONT_FILES } from '../../brand/brandConfig.ts';
import { nameFor } from '../../brand/fileNames.ts';
import type { Files } from '../../brand/savedBrand.ts';
import { withFileName } from './readUpload.ts';

const EXTENSIONS: Record<string, string> = { wOF2: 'woff2', wOFF: 'woff', OTTO: 'otf' };

/** Reads one file as the builder will, and then as a browser will, which is stricter. */
export async function checkFontFile(url: string, bytes: Uint8Array) {
  const font = await readFont([{ url, bytes }]);
  try {
    await new FontFace('Trial', new Uint8Array(bytes)).load();
  } catch {
    throw new Error('The browser refuses this font, so it may be damaged.');
  }
  return font;
}

/** Takes the files of one family. The `note` says what a reader will see less of than a designer expects. */
export async function readFontFiles(
  given: Files,
  isForHeadings: boolean,
): Promise<{ files: Files; note?: string }> {
  if (given.size > MAX_FONT_FILES)
    throw new Error(
      `A font may have ${MAX_FONT_FILES} files at most. The theme uses the weights 400, 500 and 600.`,
    );
  const fonts = await Promise.all(
    [...given].map(([name, bytes]) => withFileName(name, checkFontFile(name, bytes))),
  );
  const families = [...new Set(fonts.map(({ family }) => family))];
  if (families.length > 1)
    throw new Error(`These files are of several fonts: ${families.join(', ')}. Choose those of one.`);

  const files: Files = new Map();
  for (const [name, bytes] of given)
    files.set(nameFor(name, bytes, EXTENSIONS[String.fromCharCode(...bytes.subarray(0, 4))] ?? 'ttf'), bytes);
  const weights = new Set(fonts.flatMap((font) => font.files.flatMap((file) => file.weights)));
  if (!fonts.some(({ metrics }) => metrics))
    return { files, note: `${families[0]} has no Latin letters, so those come from a system font.` };
  if (weights.size === 1 && !isForHeadings)
    return {
      files,
      note: `${families[0]} has one weight here. For true bold, choose all its files at once.`,
    };
  return { files };
}
