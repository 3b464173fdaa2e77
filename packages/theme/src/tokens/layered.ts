import { globalStyle, style, type GlobalStyleRule, type StyleRule } from '@vanilla-extract/css';
import { layers } from './layers.css.ts';

/**
 * A class in the components layer.
 * @internal
 */
export function componentStyle(rule: Omit<StyleRule, '@layer'>): string {
  return style({ '@layer': { [layers.components]: rule } });
}

/**
 * A rule for any selector, in the given layer.
 * @internal
 */
export function layerStyle(
  layer: keyof typeof layers,
  selector: string,
  rule: Omit<GlobalStyleRule, '@layer'>,
): void {
  globalStyle(selector, { '@layer': { [layers[layer]]: rule } });
}

/**
 * Styles a part under a stable class, which sites may target: `part('card', …)` is `lectern-card`.
 * @internal
 */
export function part(name: string, rule: Omit<GlobalStyleRule, '@layer'> = {}): string {
  layerStyle('components', `.lectern-${name}`, rule);
  return `lectern-${name}`;
}

/**
 * A rule in the components layer, for a part's states and descendants.
 * @internal
 */
export function partStyle(selector: string, rule: Omit<GlobalStyleRule, '@layer'>): void {
  layerStyle('components', selector, rule);
}
