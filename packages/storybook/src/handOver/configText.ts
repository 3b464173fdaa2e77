import { isRecord, renameFiles, type BrandConfig } from '../brand/brandConfig.ts';
import { extensionOf, LOGO_TYPES } from '../brand/fileNames.ts';

/** As the preview shows it. Without a height, the builder would take one from the file. */
const LOGO_HEIGHT = 28;

const isLogo = (name: string) => Object.hasOwn(LOGO_TYPES, extensionOf(name));

/** Where a file goes in a site's folder. */
export const pathInSite = (name: string) => (isLogo(name) ? `static/brand/${name}` : `fonts/${name}`);

/** The brand as keys of a site's config. */
function configKeys(brand: BrandConfig): Record<string, unknown> {
  const { title, logo, isWordmark, preset, accent, gray, fonts, radius, ...others } = renameFiles(
    brand,
    (name) => (isLogo(name) ? `/brand/${name}` : `./${pathInSite(name)}`),
  );
  const ofLogo = logo && {
    logo: { ...logo, height: LOGO_HEIGHT },
    ...(isWordmark ? { navbar: { title: '' } } : { favicon: logo.src }),
  };
  return { title: title || undefined, ...ofLogo, preset, accent, gray, fonts, radius, ...others };
}

const WIDTH = 60;

function quoted(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return `'${escaped.replace(/\\.|'/g, (sign) => ({ '\\"': '"', "'": "\\'" })[sign] ?? sign)}'`;
}

const linesOf = (record: Record<string, unknown>, indent: string) =>
  Object.entries(record).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${literal(value, indent)}`,
  );

function literal(value: unknown, indent: string): string {
  if (typeof value === 'string') return quoted(value);
  const inner = `${indent}  `;
  const items = Array.isArray(value)
    ? value.map((item) => literal(item, inner))
    : isRecord(value) && linesOf(value, inner);
  if (!items) return String(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const flat = Array.isArray(value) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (flat.length <= WIDTH && !flat.includes('\n')) return flat;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${close}`;
}

/** A whole `lectern.config.ts`, whose keys can be pasted into one that exists. */
export function configText(brand: BrandConfig): string {
  const lines = linesOf(configKeys(brand), '  ').map((line) =>
    line.startsWith('navbar:')
      ? `  // The logo has the name in it. If your config has a navbar, add this title to it.\n  ${line},\n`
      : `  ${line},\n`,
  );
  return `export default {\n${lines.join('')}};\n`;
}
