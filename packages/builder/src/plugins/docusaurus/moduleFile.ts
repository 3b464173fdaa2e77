import { isFile } from '../../toolkit.ts';

const EXTENSIONS = ['.js', '.jsx', '.ts', '.tsx', '.mjs', '.json'];

/** The file that an import of this path leads to. */
export function moduleFile(path: string): string | undefined {
  const bare = path.replace(/\.jsx?$/, '');
  return [path, ...[bare, `${path}/index`].flatMap((start) => EXTENSIONS.map((end) => start + end))].find(
    isFile,
  );
}
