/**
 * Loads code that imports Swagger UI. Unless this flag is set first, its scrolling library takes over every link to an
 * anchor for the rest of the visit, and adds a second step to the history for each.
 */
export function loadSwagger<Module>(load: () => Promise<Module>): Promise<Module> {
  Object.assign(window, { noZensmooth: true });
  return load();
}
