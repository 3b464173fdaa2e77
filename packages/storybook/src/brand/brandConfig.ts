import { checkBrand, fontStacks, type Brand } from '@lectern/theme/design';
import { isFileName, FONT_TYPES, LOGO_TYPES } from './fileNames.ts';

/** A brand as the editor holds it: the keys of a site's config, with each file by its name. */
export interface BrandConfig extends Brand<string[]> {
  title?: string;
  logo?: { src: string; srcDark?: string };
  /** Set for a logo that has the name in it. */
  isWordmark?: boolean;
}

export const MAX_TITLE_LENGTH = 100;
export const MAX_FONT_FILES = 12;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function logoProblem(logo: unknown): string | undefined {
  const isValid =
    isRecord(logo) &&
    'src' in logo &&
    Object.entries(logo).every(([key, name]) => /^src(Dark)?$/.test(key) && isFileName(name, LOGO_TYPES));
  return isValid ? undefined : '"logo" must name a picture file as "src", and may name another as "srcDark".';
}

function fontProblem({ fonts }: Brand<string | string[]>): string | undefined {
  for (const [role, font] of Object.entries(typeof fonts === 'object' ? fonts : {})) {
    const isValid = Array.isArray(font)
      ? font.length <= MAX_FONT_FILES && font.every((name) => isFileName(name, FONT_TYPES))
      : font === undefined || Object.hasOwn(fontStacks, font);
    if (!isValid)
      return `"fonts.${role}" must list up to ${MAX_FONT_FILES} font files, or be one of ${Object.keys(fontStacks).join(', ')}.`;
  }
  return undefined;
}

function problemOf(value: unknown): string | undefined {
  if (!isRecord(value)) return 'The brand must be an object.';
  const { title, logo, isWordmark, ...look } = value;
  if (title !== undefined && (typeof title !== 'string' || title.length > MAX_TITLE_LENGTH))
    return `"title" must be text of at most ${MAX_TITLE_LENGTH} characters.`;
  if (isWordmark !== undefined && typeof isWordmark !== 'boolean')
    return '"isWordmark" must be true or false.';
  const [problem] = checkBrand(look);
  if (problem)
    return `${problem.path.length > 0 ? `"${problem.path.join('.')}"` : 'The brand'} ${problem.message}`;
  return fontProblem(look) ?? (logo === undefined ? undefined : logoProblem(logo));
}

/** Takes a brand from outside, by the builder's own rules. It throws for the first value that cannot be used. */
export function readBrandConfig(value: unknown): BrandConfig {
  const problem = problemOf(value);
  if (problem) throw new Error(problem.length > 400 ? `${problem.slice(0, 400)}…` : problem);
  return value as BrandConfig;
}

export const logoFilesOf = ({ logo }: BrandConfig) =>
  [logo?.src, logo?.srcDark].flatMap((name) => name ?? []);

/** The files of each font that the brand serves itself. */
export const fontFamiliesOf = ({ fonts }: BrandConfig) =>
  Object.values(typeof fonts === 'object' ? fonts : {}).filter((font) => Array.isArray(font));

export const fontFilesOf = (brand: BrandConfig) => fontFamiliesOf(brand).flat();

export const filesOf = (brand: BrandConfig) => [...new Set([...logoFilesOf(brand), ...fontFilesOf(brand)])];

/** The same brand, with other names for its files. */
export function renameFiles(brand: BrandConfig, rename: (name: string) => string): BrandConfig {
  const { logo, fonts } = brand;
  const renamed = { ...brand };
  if (logo) renamed.logo = { src: rename(logo.src), ...(logo.srcDark && { srcDark: rename(logo.srcDark) }) };
  if (typeof fonts === 'object')
    renamed.fonts = Object.fromEntries(
      Object.entries(fonts).map(([role, font]) => [role, Array.isArray(font) ? font.map(rename) : font]),
    );
  return renamed;
}
