// The package has Lucide and Mermaid inside it. A site that has not installed its own copy gets that one.
import { drawIcon, iconNames } from '../content/compile/iconSets.ts';
import { suggest } from '../model/suggest.ts';
import { clientFile, clientPath } from './shellSource.ts';

const ICON_PREFIX = '\0lectern:icon/';
const ICON_FILE = /^lucide-react\/(?:dist\/esm\/)?icons\/([\w-]+)(?:\.m?js)?$/;

/** The id of the module that stands in for an import, if there is one. */
export function resolveSupplied(specifier: string): string | undefined {
  if (specifier === 'mermaid') return clientPath('supplied/mermaid.js');
  if (/^lucide-react(\/icons)?$/.test(specifier)) return clientPath('supplied/lucide-react.js');
  const icon = ICON_FILE.exec(specifier)?.[1];
  return icon && drawIcon('lucide', icon) ? ICON_PREFIX + icon : undefined;
}

/** What to do about an import of an icon that Lucide does not have. Installing the library would not help. */
export function unknownIconAdvice(specifier: string): string | undefined {
  const icon = ICON_FILE.exec(specifier)?.[1];
  if (icon === undefined || icon === 'index' || drawIcon('lucide', icon)) return undefined;
  const advice = suggest(icon, iconNames('lucide'), 'Use a name from https://lucide.dev/icons/.');
  return `There is no icon "${icon}". ${advice}`;
}

/** The code of one icon's module. `arrow-up` is the library's export `ArrowUp`. */
export function loadSuppliedIcon(id: string): string | undefined {
  if (!id.startsWith(ICON_PREFIX)) return undefined;
  const name = id.slice(ICON_PREFIX.length).replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
  return `export { ${name} as default } from ${clientFile('supplied/lucide-react.js')};`;
}
