import { isSiteReachable } from './isSiteReachable.ts';

/** How Chromium, Firefox and Safari each report a script that did not arrive. */
const FAILED_IMPORT = /dynamically imported module|module script failed/;

/**
 * A browser may remember that an import failed and never ask again, and a new deployment removes the file.
 * Only a fresh page fixes either, so one is loaded, provided that the site can be reached.
 */
export async function importAgain<Module>(importModule: () => Promise<Module>): Promise<Module> {
  try {
    return await importModule();
  } catch (error) {
    if (!(error instanceof TypeError && FAILED_IMPORT.test(error.message))) throw error;
    if (await isSiteReachable()) location.reload();
    throw error;
  }
}
