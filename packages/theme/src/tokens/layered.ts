import { globalStyle, style, type GlobalStyleRule, type StyleRule } from '@vanilla-extract/css';
import { layers } from './layers.css.ts';

/** A class in the components layer. */
export function componentStyle(rule: Omit<StyleRule, '@layer'>): string {
  return style({ '@layer': { [layers.components]: rule } });
}

/** A rule for any selector, in the given layer. */
export function layerStyle(
  layer: keyof typeof layers,
  selector: string,
  rule: Omit<GlobalStyleRule, '@layer'>,
): void {
  globalStyle(selector, { '@layer': { [layers[layer]]: rule } });
}
