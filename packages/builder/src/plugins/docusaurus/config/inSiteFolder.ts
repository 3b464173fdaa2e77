let entered: { count: number; folder: string } | undefined;

/** Changes to the site's folder, as its config, plugins and Tailwind expect. Returns a function that changes back. */
export function enterSiteFolder(root: string): () => void {
  const visit = (entered ??= { count: 0, folder: process.cwd() });
  visit.count++;
  process.chdir(root);
  return () => {
    if (--visit.count > 0) return;
    entered = undefined;
    process.chdir(visit.folder);
  };
}

/** Runs a site's own code in the folder and with the `NODE_ENV` that Docusaurus would. */
export async function inSiteFolder<Result>(
  { root, isDev }: { root: string; isDev: boolean },
  work: () => Promise<Result>,
): Promise<Result> {
  const leave = enterSiteFolder(root);
  const mode = process.env.NODE_ENV;
  const changesMode = isDev && mode === 'production';
  if (changesMode) process.env.NODE_ENV = 'development';
  try {
    return await work();
  } finally {
    if (changesMode) process.env.NODE_ENV = mode;
    leave();
  }
}
