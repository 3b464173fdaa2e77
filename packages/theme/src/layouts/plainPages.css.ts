import { componentStyle } from '../tokens/layered.ts';
import { hairline } from '../tokens/mixins.ts';
import { media, rem, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const column = componentStyle({
  maxInlineSize: vars.size.article,
  selectors: { 'main:first-child &': { marginInline: 'auto' } },
});

/** A page that has only a message. */
export const notice = componentStyle({
  paddingBlock: vars.space[64],
  '@media': { [media.mobile]: { paddingBlock: vars.space[32] } },
});

export const standalone = componentStyle({ paddingInline: vars.space[16] });

export const errorText = componentStyle({
  ...typeScale.code,
  marginBlock: `calc(-1 * ${vars.space[8]}) ${vars.space[24]}`,
  padding: vars.space[16],
  border: hairline,
  borderRadius: vars.radius.block,
  backgroundColor: vars.color.surface,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

export const breadcrumbs = componentStyle({ marginBlockEnd: vars.space[12] });

/** The cards of a page that has nothing else. Two to a row, since each has a sentence or a path. */
export const cards = componentStyle({
  vars: { '--lectern-card-width': rem(280) },
  marginBlock: vars.space[24],
  overflowWrap: 'anywhere',
});

export const nextAction = componentStyle({ margin: vars.space[4] });
export const nextSection = componentStyle({ marginBlockStart: vars.space[48] });

/** A large 404, drawn as a grid of dots. */
export const status = componentStyle({
  marginBlockEnd: vars.space[24],
  background: `radial-gradient(${vars.color.accent} 55%, transparent 60%) 0 0 / 5px 5px`,
  backgroundClip: 'text',
  color: 'transparent',
  fontSize: rem(128),
  fontWeight: 800,
  lineHeight: 0.8,
  '::before': { content: '"404"' },
});
