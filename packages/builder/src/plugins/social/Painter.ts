import type * as Takumi from '@takumi-rs/core';
import { requireOptional } from '../../toolkit.ts';
import type { Face } from './Face.ts';
import { HEIGHT, layOut, logoNode, WIDTH, type Card, type Logo } from './layout.ts';
import type { PictureCache } from './PictureCache.ts';

const imagesOf = (logo: Logo | undefined) => (logo ? [{ src: logo.id, data: logo.bytes }] : []);

/** Draws cards with the optional package Takumi. */
export class Painter {
  private readonly renderer: Takumi.Renderer;
  private readonly cache: PictureCache;
  private readonly registered = new Map<string, Promise<unknown>>();

  constructor(root: string, cache: PictureCache) {
    const wanted = { name: '@takumi-rs/core', root, neededBy: '"socialImages" in the config' };
    this.renderer = new (requireOptional<typeof Takumi>(wanted).Renderer)();
    this.cache = cache;
  }

  /** Takumi draws nothing in place of a picture that it cannot read. */
  async canPaint(logo: Logo): Promise<boolean> {
    const pixels = await this.renderer.render(logoNode(logo), { format: 'raw', images: imagesOf(logo) });
    return pixels.some((byte) => byte !== 0);
  }

  async paint(card: Card): Promise<Uint8Array> {
    const { title, section, lead, siteName, look } = card;
    const faces = [title, section, lead, siteName].flatMap((words) => words?.faces ?? []);
    await Promise.all(faces.map((face) => this.register(face)));
    // Name the fonts, or Takumi would fall back on those that were registered for other pages.
    const options = { lang: look.locale.lang, fontFamilies: faces.map(({ loaded }) => loaded.id) };
    const tree = await layOut(card, async (node) => {
      const { height, runs, children } = await this.renderer.measure(node, options);
      const lines = [...runs, ...children.flatMap((child) => child.runs)];
      return { height, width: Math.max(...lines.map(({ x, width }) => Math.max(x, 0) + width)) };
    });
    // The tree names its fonts and logo by their content, so it is all that the picture depends on.
    return this.cache.get(JSON.stringify([tree, options]), () =>
      this.renderer.render(tree, { ...options, width: WIDTH, height: HEIGHT, images: imagesOf(look.logo) }),
    );
  }

  private register({ loaded: { id, bytes } }: Face): Promise<unknown> {
    const done = this.registered.get(id) ?? this.renderer.registerFont({ name: id, data: bytes });
    this.registered.set(id, done);
    return done;
  }
}
