import type { Mode } from './color.ts';
import { modeSelectors } from './modeSelectors.ts';

/** Values by the name of their CSS property or variable. */
export type Declarations = Record<string, string>;

export function cssRule(selector: string, declarations: Declarations): string {
  const body = Object.entries(declarations).map(([name, value]) => `${name}:${value}`);
  return body.length > 0 ? `${selector}{${body.join(';')}}` : '';
}

/** The selector is written twice, to outweigh the theme's own rule in the same layer. */
export const tokenRule = (selector: string, declarations: Declarations) =>
  cssRule(`:is(${selector}):is(${selector})`, declarations);

/** Rules that set variables in each mode. Both modes must name the same ones. */
export function modeCss({ light, dark }: Record<Mode, Declarations>): string {
  if (Object.keys(light).length === 0) return '';
  const darkRules = modeSelectors.dark.map(
    ({ query, selector }) => `@media ${query}{${tokenRule(selector, dark)}}`,
  );
  return tokenRule(modeSelectors.light, light) + darkRules.join('');
}

/** For a sheet that uses a later layer, and may load before the theme's. */
export const LAYER_ORDER = '@layer lectern.tokens,lectern.base,lectern.prose,lectern.components;';

export const inLayer = (layer: 'tokens' | 'components', css: string) =>
  css && `@layer lectern.${layer}{${css}}`;
