import { compileBrand, type Brand } from '@lectern/theme/design';

function site(title: string, label: string, brand: Brand) {
  return { title, label, css: compileBrand(brand).css };
}

/** Made-up sites: one for each preset, and one that sets a few keys of its own. */
export const brands = {
  stratus: site('Stratus', 'Classic preset', {}),
  paper: site('Almanac', 'Paper preset', { preset: 'paper' }),
  terminal: site('Gridline', 'Terminal preset', { preset: 'terminal' }),
  bloom: site('Posy', 'Bloom preset', { preset: 'bloom' }),
  fernwood: site('Fernwood', 'Fernwood, a brand of its own', {
    accent: '#0d9488',
    gray: 'sage',
    fonts: { text: 'system-serif' },
    radius: 3,
  }),
};
