import { readFileSync, realpathSync } from 'node:fs';
import { basename, extname } from 'node:path';
import memoize from 'es-toolkit/compat/memoize';
import { imageMeta } from 'image-meta';
import { contentHash } from '../files/hash.ts';
import { listFiles } from '../files/listFiles.ts';
import { onDisk, spellingsIn } from '../files/onDisk.ts';
import { isFolder, isInside, relativePath } from '../files/paths.ts';
import type { PageFolder } from '../model/area.ts';
import type { Config } from '../model/config.ts';
import type { Problem } from '../model/problem.ts';
import type { Assets, ImageSize } from '../model/site.ts';

const IMAGE = /\.(avif|bmp|gif|ico|jpe?g|png|svg|webp)$/i;

export class SiteAssets implements Assets {
  readonly files = new Map<string, string>();
  readonly staticFiles: ReadonlyMap<string, string>;
  private readonly published = new Map<string, string>();
  private readonly sizes = new Map<string, ImageSize | undefined>();
  private readonly spellingsIn = memoize(spellingsIn);
  private readonly ownFolders: string[];

  constructor(
    { root, staticFolders }: Pick<Config, 'root' | 'staticFolders'>,
    folders: PageFolder[],
    problems: Problem[],
  ) {
    this.ownFolders = [root, ...folders.map(({ folder }) => folder)];
    for (const folder of staticFolders.filter(isFolder))
      for (const file of listFiles(
        folder,
        problems,
        (_path, name) => name === '.DS_Store' || name === '.git',
      )) {
        const path = `/${relativePath(folder, file)}`.normalize();
        if (this.files.has(path)) continue;
        this.files.set(path, file);
        this.published.set(file, path);
      }
    this.staticFiles = new Map(this.files);
  }

  onDisk(path: string): string {
    return onDisk(path, this.spellingsIn);
  }

  isOwn(file: string): boolean {
    return this.ownFolders.some(
      (folder) => isFolder(folder) && isInside(realpathSync(folder), realpathSync(file)),
    );
  }

  publish(file: string): string {
    let path = this.published.get(file);
    if (path === undefined) {
      const extension = extname(file).normalize();
      const name = basename(file.normalize(), extension).replace(/[^\p{L}\p{N}_-]+/gu, '-');
      path = `/assets/${name}-${contentHash(readFileSync(file))}${extension}`;
      this.published.set(file, path);
      this.files.set(path, file);
    }
    return path;
  }

  sizeOf(file: string): ImageSize | undefined {
    if (!this.sizes.has(file)) this.sizes.set(file, IMAGE.test(file) ? measure(file) : undefined);
    return this.sizes.get(file);
  }
}

function measure(file: string): ImageSize | undefined {
  try {
    const { width, height, orientation = 1 } = imageMeta(readFileSync(file));
    if (!width || !height) return undefined;
    // These EXIF orientations turn the picture on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}
