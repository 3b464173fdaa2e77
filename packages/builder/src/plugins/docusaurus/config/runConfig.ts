import { InputError, messageOf, readText, runModule, type DataFile } from '../../../toolkit.ts';

/** Packages whose work Lectern does itself or not at all. They need not be installed. */
const REPLACED =
  /^(@docusaurus\/|(@[\w-]+\/)?docusaurus-|(prism-react-renderer|remark-math|rehype-katex|remark-gfm|remark-directive)($|\/))/;

const packageNames = new WeakMap<object, string>();

/** Stands for a package, and for anything taken from it. */
function standIn(name: string): object {
  const proxy: object = new Proxy(() => {}, {
    get(_target, key) {
      if (key === Symbol.iterator) return () => [].values();
      if (key === Symbol.toPrimitive) return () => name;
      return key === 'then' || typeof key === 'symbol' ? undefined : proxy;
    },
    apply: () => proxy,
  });
  packageNames.set(proxy, name);
  return proxy;
}

/** The name of the package behind a plugin entry, if it was given by name or is one that is stood in for. */
export function packageOf(plugin: unknown): string | undefined {
  return typeof plugin === 'function'
    ? packageNames.get(plugin)
    : typeof plugin === 'string'
      ? plugin
      : undefined;
}

/** Runs a Docusaurus config as it stands, with or without Docusaurus installed. */
export async function runConfig(file: string): Promise<DataFile> {
  const source = readText(file);
  const modules = new Proxy(
    {},
    {
      has: (_target, name) => typeof name === 'string' && REPLACED.test(name),
      get: (_target, name) => (typeof name === 'string' && REPLACED.test(name) ? standIn(name) : undefined),
    },
  );
  const runnable = source.replace(
    /require\.resolve\(\s*(['"])([^'"]+)\1\s*,?\s*\)/g,
    (call, quote: string, name: string) =>
      REPLACED.test(name) ? quote + name + quote + call.replace(/[^\n]/g, '') : call,
  );
  const exported = await runModule(runnable, file, modules);
  try {
    return { file, source, value: typeof exported === 'function' ? await exported() : exported };
  } catch (error) {
    throw new InputError({ file, line: 1, message: `This file could not be run: ${messageOf(error)}` });
  }
}
