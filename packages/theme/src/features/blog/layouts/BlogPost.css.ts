import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink } from '../mixins.ts';
import { cover } from '../parts/Cover.css.ts';
import { profile } from '../parts/Profiles.css.ts';

const { color, size, space } = vars;

export const top = componentStyle({
  display: 'flex',
  alignItems: 'start',
  gap: space[24],
  marginBlockEnd: space[32],
  '@media': { [media.mobile]: { marginBlockEnd: space[24] }, print: { display: 'none' } },
});

export const back = part('blog-back', {
  ...plainLink,
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  gap: space[4],
  minBlockSize: rem(24),
  color: color.muted,
  overflowWrap: 'anywhere',
  '@media': { [media.mobile]: { minBlockSize: size.touch, marginBlock: rem(-10) } },
});

partStyle(`.${back}:hover`, { color: color.heading });
partStyle(`.${back} > svg`, { flex: 'none' });

export const header = part('blog-post-header', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[24],
  marginBlockEnd: space[32],
});

// A picture closes the header by itself.
partStyle(`.${header}:not(:has(> .${cover}))`, { paddingBlockEnd: space[32], borderBlockEnd: hairline });
partStyle(`.${header} > .${cover}`, { marginBlockStart: space[8] });
partStyle(`.${header} .lectern-page-header`, { margin: 0 });

export const heading = componentStyle({ display: 'grid', gap: space[12] });

export const authors = componentStyle({ marginBlockStart: space[48] });

// Filled, or it would look like one more of the links under it.
partStyle(`.${authors} .${profile}`, { borderColor: 'transparent', background: color.surface });
partStyle(`.lectern-page-meta + .${authors}`, { marginBlockStart: space[24] });
partStyle(`.${authors} + .lectern-pagination`, { marginBlockStart: space[24] });
