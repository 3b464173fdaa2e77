import type { LecternPlugin } from '../../toolkit.ts';
import { settingsSchema } from './settings.ts';

/** Adds the plugin that draws the pictures, if the config asks for them. */
export const social = (): LecternPlugin => ({
  name: 'social',
  configKeys: ['socialImages'],
  async onConfig(tools) {
    const settings = tools.check(settingsSchema, tools.config, 'The config')?.socialImages;
    const { plugins = [] } = tools.config;
    if (!settings || !Array.isArray(plugins)) return;
    const { socialImages } = await import('./socialImages.ts');
    // After the site's own, so that an image which one of those gives a page wins.
    tools.update({ plugins: [...plugins, socialImages(settings === true ? {} : settings, tools.isDev)] });
  },
});
