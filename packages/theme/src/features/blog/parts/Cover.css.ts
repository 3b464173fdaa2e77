import { part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { rem } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';

export const cover = part('blog-cover', {
  display: 'grid',
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.block,
  background: vars.color.surface,
});

// A tall picture is fitted, not cropped: it may be a screenshot.
partStyle(`.${cover} > img`, { inlineSize: '100%', maxBlockSize: rem(480), objectFit: 'contain' });
