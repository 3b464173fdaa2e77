import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { media, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const header = componentStyle({ marginBlockEnd: vars.space[32] });

export const title = componentStyle({
  ...typeScale.title,
  margin: 0,
  color: vars.color.heading,
  fontWeight: 600,
  letterSpacing: '-0.02em',
  textWrap: 'balance',
  overflowWrap: 'anywhere',
  '@media': { [media.mobile]: typeScale.mobileTitle },
});

export const icon = componentStyle({ marginInlineEnd: '0.4em', color: vars.color.accent });
partStyle(`.${icon} svg`, { inlineSize: '0.9em', blockSize: '0.9em', verticalAlign: '-0.08em' });

export const lead = componentStyle({
  ...typeScale.lead,
  maxInlineSize: vars.size.paragraph,
  marginBlock: `${vars.space[12]} 0`,
  color: vars.color.muted,
  textWrap: 'pretty',
  overflowWrap: 'anywhere',
});
