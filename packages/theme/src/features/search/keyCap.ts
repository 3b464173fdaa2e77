import { hairline } from '../../tokens/mixins.ts';
import { rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const keyCap = {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 2,
  minInlineSize: rem(20),
  blockSize: rem(20),
  paddingInline: vars.space[4],
  border: hairline,
  borderRadius: vars.radius.chip,
  backgroundColor: vars.color.canvas,
  color: vars.color.muted,
  fontFamily: 'inherit',
  fontSize: rem(11),
  fontWeight: 500,
  lineHeight: 1,
} as const;
