/** Media types, by extension. */
export const LOGO_TYPES: Record<string, string> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
};

export const FONT_TYPES: Record<string, string> = {
  woff2: 'font/woff2',
  woff: 'font/woff',
  ttf: 'font/ttf',
  otf: 'font/otf',
};

const HASH = /-[\da-f]{8}$/;

export const extensionOf = (name: string) => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

/** A name with no folder and no special character, which is safe in an address, a style sheet and an archive. */
export const isFileName = (name: unknown, types: Record<string, string>) =>
  typeof name === 'string' && /^\w[\w-]{0,79}\.\w+$/.test(name) && Object.hasOwn(types, extensionOf(name));

/** FNV-1a. `crypto.subtle` is missing on a Storybook that is served without HTTPS. */
function hashOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A file's name has a hash of its content, so one name never stands for two files. */
export function nameFor(given: string, bytes: Uint8Array, extension = extensionOf(given)): string {
  const stem = given
    .replace(/\.[^.]*$/, '')
    .replace(HASH, '')
    .replace(/\W+/g, '-')
    .slice(0, 48)
    .replace(/^-|-$/g, '');
  return `${stem || 'file'}-${hashOf(bytes)}.${extension}`;
}

/** A file's name as its owner knows it. */
export const shownName = (name: string) => name.replace(/-[\da-f]{8}(?=\.\w+$)/, '');
