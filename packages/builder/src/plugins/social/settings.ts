import { oneOf, z } from '../../toolkit.ts';

export interface SocialImagesConfig {
  /** The colour mode to draw in. `light` by default. */
  mode?: 'light' | 'dark';
  /** Files or Fontsource packages, for the letters that the site's own fonts lack. */
  fonts?: string[];
}

const options = z.strictObject({
  mode: z.enum(['light', 'dark']).optional(),
  fonts: z.array(z.string().min(1)).optional(),
});

export const settingsSchema = z.object({
  socialImages: oneOf<SocialImagesConfig | boolean>((value) =>
    typeof value === 'object' ? options : z.boolean(),
  ).optional(),
});
