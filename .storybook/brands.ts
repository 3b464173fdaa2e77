import type { NamedBrand } from '@lectern/storybook';
import type { Brand } from '@lectern/theme/design';

/** A made-up site. Its logo is a path on a grid of 24, in one colour for each mode. */
function site(
  title: string,
  label: string,
  look: Brand<never>,
  path: string,
  [light, dark]: string[],
): NamedBrand {
  const mark = (color?: string) =>
    btoa(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 26 26" fill="none" stroke="${color}" stroke-width="2.25" stroke-linecap="round" stroke-linejoin="round"><path d="${path}"/></svg>`,
    );
  return {
    label,
    brand: { title, logo: { src: 'logo.svg', srcDark: 'logo-dark.svg' }, ...look },
    files: { 'logo.svg': mark(light), 'logo-dark.svg': mark(dark) },
  };
}

/** One for each preset, and one that sets a few keys of its own. The stories are written for the first. */
export const brands: Record<string, NamedBrand> = {
  stratus: { label: 'Classic preset', brand: { title: 'Stratus' } },
  paper: site(
    'Almanac',
    'Paper preset',
    { preset: 'paper' },
    'M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13',
    ['#9c3d10', '#f2a978'],
  ),
  terminal: site(
    'Gridline',
    'Terminal preset',
    { preset: 'terminal' },
    'M3 3h18v18H3zm0 9h9V3m0 9v9m0-4.5h9',
    ['#111111', '#c2f542'],
  ),
  bloom: site(
    'Posy',
    'Bloom preset',
    { preset: 'bloom' },
    'M8 8c-1-8 9-8 8 0 8-1 8 9 0 8 1 8-9 8-8 0-8 1-8-9 0-8zm4 3.5v1',
    ['#a21caf', '#f0a3fb'],
  ),
  fernwood: site(
    'Fernwood',
    'Fernwood, a brand of its own',
    { accent: '#0d9488', gray: 'sage', fonts: { text: 'system-serif' }, radius: 3 },
    'M12 22V6m0 12c-4 0-7-2-8-5m8 5c4 0 7-2 8-5m-8-1c-3 0-5-2-5.5-4m5.5 4c3 0 5-2 5.5-4M12 6c0-2 1-3.5 3-4',
    ['#0f766e', '#5eead4'],
  ),
};
