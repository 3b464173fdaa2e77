import { part } from '../tokens/layered.ts';
import { hairline } from '../tokens/mixins.ts';
import { media, rem } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const placeholder = part('lazy-part', {
  display: 'grid',
  placeItems: 'center',
  minBlockSize: rem(160),
  border: hairline,
  borderRadius: vars.radius.block,
  '@media': { [`${media.noScript}, print`]: { display: 'none' } },
});
