const PACKAGE = Symbol('package');

/** By the context that each was given, the packages that a site's own plugin called as plugins. */
const wrapped = new WeakMap<object, [name: string, options: unknown][]>();

/**
 * A placeholder for a package that is not loaded. Any property or call gives a placeholder again. `new` gives an object
 * with the class's name and the first argument, which is how the values of webpack's `DefinePlugin` are read.
 */
export function standIn(name: string, member = ''): object {
  // Only a function that is bound can be constructed and has no `prototype` that the proxy must keep.
  const proxy: object = new Proxy(function () {}.bind(null), {
    get(_target, key) {
      if (key === PACKAGE) return name;
      if (key === Symbol.iterator) return () => [].values();
      if (key === Symbol.toPrimitive) return () => name;
      return key === 'then' || typeof key === 'symbol' ? undefined : standIn(name, key);
    },
    has: () => true,
    apply(_target, _this, [context, options]) {
      if (name.startsWith('@docusaurus/plugin-')) wrapped.get(context)?.push([name, options]);
      return proxy;
    },
    construct: (_target, args) => ({ name: member, definitions: args[0] }),
  });
  return proxy;
}

/** A list that fills with each of Docusaurus's own plugins that is called with this context. */
export function watchWrapping(context: object): [name: string, options: unknown][] {
  const calls: [string, unknown][] = [];
  wrapped.set(context, calls);
  return calls;
}

/** The name of the package behind a plugin entry, if it was given by name or is a stand-in. */
export function packageOf(plugin: unknown): string | undefined {
  if (typeof plugin === 'function') return Reflect.get(plugin, PACKAGE);
  if (typeof plugin !== 'string') return undefined;
  return /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(plugin.replaceAll('\\', '/'))?.[1] ?? plugin;
}
