type Callback = (change: { location: unknown; previousLocation: unknown }) => unknown;

interface ClientModule {
  onRouteUpdate?: Callback;
  onRouteDidUpdate?: Callback;
  default?: ClientModule | null;
}

/** Calls the route callbacks of a site's client modules for the first page, and after each navigation. */
export function followRoutes(modules: ClientModule[]): void {
  let previousLocation: unknown = null;
  addEventListener('lectern:location', (event) => {
    const location: unknown = event instanceof CustomEvent ? event.detail : undefined;
    const change = { location, previousLocation };
    previousLocation = location;
    for (const name of ['onRouteUpdate', 'onRouteDidUpdate'] as const)
      for (const module of modules) {
        try {
          const finish = (module.default?.[name] ?? module[name])?.(change);
          // Docusaurus calls the returned function once the page has loaded. Here it has loaded already.
          if (name === 'onRouteUpdate' && typeof finish === 'function') finish();
        } catch (error) {
          reportError(error);
        }
      }
  });
}
