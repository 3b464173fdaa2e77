import Play from 'lucide-react/icons/play';
import { iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const video = part('video', {
  position: 'relative',
  aspectRatio: '16 / 9',
  border: hairline,
  borderRadius: radius.block,
  background: color.surface,
});

partStyle(`.${video} :is(a, img, iframe, video)`, {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  border: 0,
  borderRadius: 'inherit',
});
partStyle(`.${video} img`, { objectFit: 'cover' });

export const cover = part('video-cover');

const centred = { position: 'absolute', zIndex: 1, inset: 0, margin: 'auto' } as const;

partStyle(`.${cover}::before`, {
  ...centred,
  content: '""',
  width: `min(${space[64]}, 16%)`,
  height: 'fit-content',
  aspectRatio: '1',
  border: '1px solid transparent',
  borderRadius: '50%',
  background: color.accent,
  boxShadow: vars.shadow.floating,
  ...colorTransition,
});
partStyle(`.${cover}:hover::before`, { background: color.accentHover });
partStyle(`.${cover}::after`, {
  ...iconMask(Play),
  ...centred,
  width: space[24],
  height: space[24],
  color: color.onAccent,
  // A triangle looks centred when it is a little to the right.
  translate: rem(1),
});

export const title = part('video-title', {
  position: 'absolute',
  bottom: space[12],
  insetInlineStart: space[12],
  maxWidth: `calc(100% - ${space[24]})`,
  padding: `${space[4]} ${space[12]}`,
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.control,
  background: color.raised,
  color: color.heading,
  ...typeScale.navigation,
  fontWeight: 500,
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});
