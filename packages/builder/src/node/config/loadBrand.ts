import type { Brand, CompiledBrand, CustomFont } from '@lectern/theme/design';
import { contentHash } from '../files/hash.ts';
import type { ConfigOrigin, SiteBrand } from '../model/config.ts';
import type { FontConfig } from '../model/configParts.ts';
import type { Problem } from '../model/problem.ts';
import { hasBasicLatin } from './hasBasicLatin.ts';
import { loadDesign } from './loadDesign.ts';

const FOLDER = 'assets/';

async function loadFonts(
  fonts: Brand<FontConfig>['fonts'],
  origin: ConfigOrigin,
  published: Map<string, Uint8Array>,
): Promise<Brand['fonts']> {
  if (typeof fonts !== 'object') return fonts;
  const { loadFont } = await import('./loadFont.ts');
  const roles = Object.entries(fonts).filter(([, font]) => font !== undefined);
  return Object.fromEntries(
    await Promise.all(
      roles.map(async ([role, font]) => [role, await loadFont(font, `fonts.${role}`, origin, published)]),
    ),
  );
}

/** The file that most text needs: upright, regular, and with the letter "e". */
function mainFile({ files }: CustomFont): string | undefined {
  return files
    .filter(hasBasicLatin)
    .find(
      ({ url, isItalic, weights: [min, max] }) =>
        url.endsWith('.woff2') && !isItalic && min <= 400 && max >= 400,
    )?.url;
}

function mainFont({ fonts: { text = 'inter' } }: CompiledBrand): SiteBrand['mainFont'] {
  if (typeof text === 'string') return text === 'inter' ? 'inter' : undefined;
  const file = mainFile(text);
  return file === undefined ? undefined : { path: FOLDER + file };
}

/** Turns the brand's keys into styles and font files. Each pair of colours that fails on contrast is a warning. */
export async function loadBrand(
  config: Brand<FontConfig>,
  origin: ConfigOrigin,
  notices: Problem[],
): Promise<SiteBrand> {
  if (Object.values(config).every((value) => value === undefined))
    return { css: '', files: new Map(), hasThemeFonts: true, mainFont: 'inter' };
  const { compileBrand, describeContrast } = loadDesign();
  const published = new Map<string, Uint8Array>();
  const brand = compileBrand({ ...config, fonts: await loadFonts(config.fonts, origin, published) });

  for (const pair of brand.contrast.failures) {
    const key = pair.name.startsWith('code.') ? 'codeColors' : 'colors';
    const place = origin.placeOf(key, pair.mode, pair.name);
    notices.push({ ...place, kind: 'warning', message: describeContrast(pair) });
  }

  const files = new Map<string, string | Uint8Array>(
    [...published].map(([url, bytes]) => [FOLDER + url, bytes]),
  );
  const fontSheet = brand.fontFaces ? `${FOLDER}fonts-${contentHash(brand.fontFaces)}.css` : undefined;
  if (fontSheet) files.set(fontSheet, brand.fontFaces);
  return {
    given: config,
    css: brand.css,
    files,
    fontSheet,
    hasThemeFonts: config.fonts !== 'system',
    mainFont: mainFont(brand),
  };
}
