import { componentStyle, part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const bar = part('announcement-bar', {
  ...typeScale.navigation,
  display: 'grid',
  gridTemplateColumns: `${vars.space[48]} 1fr ${vars.space[48]}`,
  alignItems: 'center',
  borderBlockEnd: hairline,
  backgroundColor: vars.color.accentSoft,
  color: vars.color.heading,
  '@media': {
    [media.mobile]: { gridTemplateColumns: `${vars.space[16]} 1fr ${vars.space[48]}` },
    print: { display: 'none' },
  },
});

// The server cannot know of a dismissal. The boot script does, before the first paint.
partStyle(`[data-announcement-dismissed] .${bar}[data-pending]`, { display: 'none' });
partStyle(`.${bar} a`, { color: 'inherit', fontWeight: 500, textUnderlineOffset: 3 });
partStyle(`.${bar} :focus-visible`, { outlineColor: 'currentColor' });

export const content = componentStyle({
  gridColumn: 2,
  paddingBlock: rem(10),
  overflowWrap: 'anywhere',
  '@media': { [media.desktop]: { textAlign: 'center' } },
});

export const close = componentStyle({
  outlineOffset: -2,
  selectors: {
    '&&': { color: 'inherit' },
    '&&:hover': { color: 'inherit', backgroundColor: 'color-mix(in srgb, currentColor 12%, transparent)' },
  },
  '@media': { [media.noScript]: { visibility: 'hidden' } },
});
