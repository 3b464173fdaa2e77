import { readFileSync, realpathSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { imageMeta } from 'image-meta';
import type { Config } from '../config/loadConfig.ts';
import { contentHash } from '../files/hash.ts';
import { listFiles } from '../files/listFiles.ts';
import { isFolder, isInside, relativePath } from '../files/paths.ts';
import type { Problem } from '../model/problem.ts';

export interface ImageSize {
  width: number;
  height: number;
}

const IMAGE = /\.(avif|bmp|gif|ico|jpe?g|png|svg|webp)$/i;

/** The files that a site publishes as they are: `static/`, and those beside its pages that something refers to. */
export class Assets {
  /** Source files by the path that they are published at. */
  readonly files = new Map<string, string>();
  readonly staticPaths: string[];
  private readonly published = new Map<string, string>();
  private readonly sizes = new Map<string, ImageSize | undefined>();
  private readonly ownFolders: string[];

  constructor({ root, areas }: Config, problems: Problem[]) {
    this.ownFolders = [root, ...areas.map(({ folder }) => folder)];
    const folder = join(root, 'static');
    for (const file of isFolder(folder)
      ? listFiles(folder, problems, (_path, name) => name === '.DS_Store' || name === '.git')
      : []) {
      const path = `/${relativePath(folder, file)}`.normalize();
      this.files.set(path, file);
      this.published.set(file, path);
    }
    this.staticPaths = [...this.files.keys()];
  }

  /** Whether a file lies in the site, so that a page may publish it. */
  isOwn(file: string): boolean {
    return this.ownFolders.some((folder) => isInside(realpathSync(folder), realpathSync(file)));
  }

  /** Publishes a file under a name that changes with its content, and gives that path. */
  publish(file: string): string {
    let path = this.published.get(file);
    if (path === undefined) {
      const extension = extname(file);
      const name = basename(file, extension).replace(/[^\p{L}\p{N}_-]+/gu, '-');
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
