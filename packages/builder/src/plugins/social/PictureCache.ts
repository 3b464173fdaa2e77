import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn } from '../../toolkit.ts';

const CHECKSUM_BYTES = 32;
/** A build of one locale, or of another branch, does not use every picture that is still wanted. */
const DAYS_KEPT = 7;

const hashOf = (text: string, bytes: Uint8Array = new Uint8Array()) =>
  createHash('sha256').update(text).update(bytes).digest();

/** Keeps pictures from one build to the next. Whatever goes wrong with it, a picture is just drawn again. */
export class PictureCache {
  private readonly folder: string | undefined;
  private readonly used = new Set<string>();

  constructor(cacheFolder: string | undefined) {
    this.folder = cacheFolder && join(cacheFolder, 'social-images');
  }

  /** `description` must say all that the picture depends on. */
  async get(description: string, draw: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const { folder } = this;
    if (!folder) return draw();
    const name = hashOf(description).toString('hex');
    this.used.add(name);
    // Each file starts with a hash of its name and its picture, so that a damaged or misplaced file is not used.
    const kept = await readFile(join(folder, name)).catch(() => Buffer.alloc(0));
    if (hashOf(name, kept.subarray(CHECKSUM_BYTES)).equals(kept.subarray(0, CHECKSUM_BYTES)))
      return kept.subarray(CHECKSUM_BYTES);

    const picture = await draw();
    await mkdir(folder, { recursive: true })
      .then(() => writeFile(join(folder, name), Buffer.concat([hashOf(name, picture), picture])))
      .catch(() => {});
    return picture;
  }

  async removeUnused(): Promise<void> {
    const { folder } = this;
    if (!folder) return;
    const oldest = Date.now() - DAYS_KEPT * 86_400_000;
    for (const name of namesIn(folder).filter((one) => !this.used.has(one)))
      await stat(join(folder, name))
        .then(({ mtimeMs }) => (mtimeMs < oldest ? rm(join(folder, name)) : undefined))
        .catch(() => {});
  }
}
