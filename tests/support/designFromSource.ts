// Stands in for the builder's `loadDesign.ts`, because Node's own `require` cannot load the theme's source.
import * as design from '../../packages/theme/src/tokens/design.ts';

export const loadDesign = () => design;
