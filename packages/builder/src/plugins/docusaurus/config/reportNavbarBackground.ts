import { fieldOf } from '../../../toolkit.ts';
import type { Omissions } from './Omissions.ts';
import { DARK_RULE } from './primaryColor.ts';

const NOT_WHITE = /--ifm-navbar-background-color:\s*(?!(?:white|transparent|#fff|#ffffff)\s*[;}!])\S/i;

/** A logo that was made for a dark navbar may be invisible on Lectern's light one. */
export function reportNavbarBackground(css: string, themeConfig: unknown, omissions: Omissions): void {
  const navbar = fieldOf(themeConfig, 'navbar');
  if (!fieldOf(navbar, 'logo') || fieldOf(navbar, 'style') || !NOT_WHITE.test(css.replace(DARK_RULE, '')))
    return;
  omissions.explain(
    'warning',
    'The navbar does not use "--ifm-navbar-background-color" from your CSS. If your logo needs a dark background, set "themeConfig.navbar.style" to "dark".',
    'themeConfig',
    'navbar',
  );
}
