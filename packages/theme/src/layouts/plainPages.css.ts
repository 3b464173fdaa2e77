import { bareList } from '../primitives/mixins.ts';
import { componentStyle } from '../tokens/layered.ts';
import { colorTransition, hairline } from '../tokens/mixins.ts';
import { media, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const column = componentStyle({
  maxInlineSize: vars.size.article,
  selectors: { 'main:first-child &': { marginInline: 'auto' } },
});

/** A page that has only a message. */
export const notice = componentStyle({
  paddingBlock: vars.space[96],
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

export const pages = componentStyle({
  ...bareList,
  marginBlockEnd: vars.space[24],
  borderBlockStart: hairline,
});

export const page = componentStyle({
  paddingBlock: vars.space[16],
  borderBlockEnd: hairline,
  overflowWrap: 'anywhere',
});

export const pageLink = componentStyle({
  ...typeScale.h4,
  ...colorTransition,
  color: vars.color.accent,
  fontWeight: 600,
  textDecoration: 'none',
  ':hover': { color: vars.color.accentHover, textDecoration: 'underline', textUnderlineOffset: 3 },
});

export const description = componentStyle({
  ...typeScale.compact,
  maxInlineSize: vars.size.paragraph,
  marginBlock: `${vars.space[4]} 0`,
  color: vars.color.muted,
});
