import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink, wrappingRow } from '../mixins.ts';

const { color, space } = vars;

export const title = part('blog-entry-title', {
  ...typeScale.h2,
  margin: 0,
  color: color.heading,
  fontWeight: 600,
  letterSpacing: '-0.015em',
  textWrap: 'balance',
  overflowWrap: 'anywhere',
});

export const titleLink = componentStyle({
  ...plainLink,
  ':hover': { color: color.accent },
  // Padding on an inline element makes a touch target and moves nothing.
  '@media': { [media.mobile]: { paddingBlock: space[8], outlineOffset: -4 } },
});

export const text = componentStyle({ marginBlockStart: space[12] });

export const footer = componentStyle({
  ...wrappingRow,
  gap: `${space[12]} ${space[24]}`,
  marginBlockStart: space[24],
  '@media': { [media.mobile]: { rowGap: 0, marginBlock: `${space[12]} ${rem(-8)}` } },
});

// In a list, chips as tall as their touch targets would outweigh the titles. So the chip is drawn inside the link.
const tags = '.lectern-blog-entries .lectern-tags';
const tag = `${tags} a`;
const onMobile = (rule: Parameters<typeof partStyle>[1]) => ({ '@media': { [media.mobile]: rule } });
partStyle(tags, onMobile({ rowGap: 0 }));
partStyle(
  tag,
  onMobile({ position: 'relative', zIndex: 0, border: 0, background: 'none', outlineOffset: -4 }),
);
partStyle(
  `${tag}::before`,
  onMobile({
    content: '""',
    position: 'absolute',
    inset: `${space[8]} 0`,
    zIndex: -1,
    border: hairline,
    borderRadius: 'inherit',
    background: color.surface,
  }),
);
