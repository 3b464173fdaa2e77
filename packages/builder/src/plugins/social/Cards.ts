import { readFileSync } from 'node:fs';
import { imageMeta } from 'image-meta';
import { contentHash, InputError, type SiteHost, type SitePage } from '../../toolkit.ts';
import { Face } from './Face.ts';
import { FontStack } from './FontStack.ts';
import type { Card, Logo, Look } from './layout.ts';
import { missingLetters } from './missingLetters.ts';
import type { Painter } from './Painter.ts';
import type { SocialImagesConfig } from './settings.ts';

type Stacks = Record<'heading' | 'strong' | 'text', FontStack>;

async function readFont(name: string, key: string, site: SiteHost): Promise<Face[]> {
  const faces = (await site.findFont(name, key)).map((stated) => new Face(stated));
  try {
    for (const face of faces) face.has(0x20);
    return faces;
  } catch {
    throw new InputError({
      ...site.placeInConfig('socialImages', name),
      message: `"${key}" names "${name}", which is not a WOFF2, WOFF, TTF or OTF file with one font in it.`,
    });
  }
}

async function readLogo(source: string, painter: Painter, site: SiteHost): Promise<Logo | undefined> {
  const isRemote = /^(https?:)?\/\//i.test(source);
  try {
    if (!isRemote) {
      const bytes = source.startsWith('data:')
        ? Buffer.from(await (await fetch(source)).arrayBuffer())
        : readFileSync(source);
      const { width = 1, height = 1 } = imageMeta(bytes);
      const logo = { id: `logo-${contentHash(bytes)}`, bytes, aspect: width / height };
      if (await painter.canPaint(logo)) return logo;
    }
  } catch {
    // The warning below covers a file that is no picture.
  }
  const cause = isRemote
    ? 'A build fetches nothing, so put the file in static/.'
    : 'Use an SVG, PNG, JPEG or WebP file.';
  const message = `The logo cannot be drawn, so the social images have none. ${cause}`;
  return void site.report({ ...site.placeInConfig('logo'), kind: 'warning', message });
}

/** Works out what the picture of each page of one locale shows. */
export class Cards {
  siteName = '';
  private readonly look: Look;
  private readonly stacks: Stacks;
  private readonly site: SiteHost;

  private constructor(look: Look, stacks: Stacks, site: SiteHost) {
    this.look = look;
    this.stacks = stacks;
    this.site = site;
  }

  static async open(settings: SocialImagesConfig, painter: Painter, site: SiteHost): Promise<Cards> {
    const { mode = 'light', fonts: more = [] } = settings;
    const { colors, radius, fonts, logo } = await site.readBrand();
    const readFamily = async (names: string[]) =>
      (await Promise.all(names.map((name) => readFont(name, 'fonts', site)))).flat();
    const [heading, text, inter] = [
      await readFamily(fonts.heading),
      await readFamily(fonts.text),
      await readFamily(['inter']),
    ];
    const others = await Promise.all(more.map((name) => readFont(name, 'socialImages.fonts', site)));
    const source = logo[mode];
    const look = {
      colors: colors[mode],
      radius,
      locale: site.locale,
      logo: source === undefined ? undefined : await readLogo(source, painter, site),
    };
    const stacks = {
      heading: new FontStack([heading, text, ...others, inter], 600),
      strong: new FontStack([text, ...others, inter], 600),
      text: new FontStack([text, ...others, inter], 400),
    };
    return new Cards(look, stacks, site);
  }

  /** Undefined where the title cannot be drawn. */
  of({ data, file }: SitePage): Card | undefined {
    const { site, stacks } = this;
    const typeset = (stack: FontStack, text: string | undefined, otherwise: string, isOwn = true) => {
      const { missing, ...words } = stack.typeset(text ?? '');
      if (missing === undefined) return words.text ? words : undefined;
      const place = isOwn && file ? { file, line: 1 } : site.placeInConfig('socialImages');
      const message = missingLetters(missing, site.locale.lang, otherwise);
      return void site.report({ ...place, kind: 'warning', message });
    };

    const title = typeset(stacks.heading, data.title, 'the page gets no picture');
    if (!title) return undefined;
    const { breadcrumbs = [], lead, language } = data.kind === 'doc' ? data : {};
    const trail = breadcrumbs.slice(0, -1).map(({ label }) => label);
    const name = this.siteName === data.title ? undefined : this.siteName;
    return {
      look: this.look,
      direction: language?.direction ?? (language ? 'ltr' : site.locale.direction),
      title,
      section: typeset(stacks.strong, trail.slice(-2).join(' / '), 'the picture has no section'),
      lead: typeset(stacks.text, lead, 'the picture has no description'),
      siteName: typeset(stacks.strong, name, "the pictures do not show the site's title", false),
    };
  }
}
