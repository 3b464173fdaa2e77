import { part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { media, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const figure = part('figure', { marginInline: 0, breakInside: 'avoid' });

export const frame = part('figure-frame', {
  position: 'relative',
  padding: space[24],
  border: hairline,
  borderRadius: radius.block,
  background: color.surface,
  textAlign: 'center',
  '@media': { [media.mobile]: { padding: space[12] } },
});

partStyle(`.${frame} :is(p, figure, .lectern-block)`, { maxWidth: 'none', margin: 0 });
partStyle(`.${frame} img`, { borderRadius: radius.chip });
// Its button goes in the corner of the frame, clear of the picture.
partStyle(`.${frame} > .lectern-zoom`, { position: 'static', width: 'auto' });

export const caption = part('figure-caption', {
  margin: `${space[12]} 0 0`,
  color: color.muted,
  ...typeScale.caption,
  textAlign: 'center',
  textWrap: 'balance',
});
