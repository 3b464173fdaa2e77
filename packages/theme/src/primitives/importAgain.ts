/** How Chromium, Firefox and Safari each report a script that did not arrive. */
const FAILED_IMPORT = /dynamically imported module|module script failed/;

/**
 * A browser may remember that an import failed and never ask again, and a new deployment removes the file.
 * Only a fresh page mends either, so one is loaded, provided that the site can be reached.
 */
export async function importAgain<Module>(importModule: () => Promise<Module>): Promise<Module> {
  try {
    return await importModule();
  } catch (error) {
    if (!(error instanceof TypeError && FAILED_IMPORT.test(error.message))) throw error;
    const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
    if (response?.ok) location.reload();
    throw error;
  }
}
