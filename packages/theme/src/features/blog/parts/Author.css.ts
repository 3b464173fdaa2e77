import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { colorTransition } from '../../../tokens/mixins.ts';
import { typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink, touchTarget } from '../mixins.ts';

export const author = part('blog-author', {
  ...plainLink,
  ...typeScale.navigation,
  ...touchTarget,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[12],
  inlineSize: 'fit-content',
});

export const words = componentStyle({ display: 'grid', justifyItems: 'start', overflowWrap: 'anywhere' });

export const name = componentStyle({ ...colorTransition, color: vars.color.heading, fontWeight: 500 });

export const title = componentStyle({ ...typeScale.caption, color: vars.color.muted });

partStyle(`.${author}[data-compact]`, { gap: vars.space[8] });
partStyle(`.${author}[data-compact] .${name}`, { color: vars.color.text, fontWeight: 400 });
partStyle(`a.${author}:hover .${name}`, { color: vars.color.accent });
