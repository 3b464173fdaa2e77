import { part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const steps = part('steps');

const step = `.${steps} > ol > li`;

partStyle(`.${steps} > ol`, { margin: 0, padding: 0 });
partStyle(step, {
  position: 'relative',
  maxWidth: 'none',
  margin: 0,
  paddingInlineStart: rem(44),
  // Safari stops announcing a list whose style is `none`.
  listStyleType: '""',
  '@media': { [media.mobile]: { paddingInlineStart: rem(40) } },
});
partStyle(`${step}:not(:last-child)`, { paddingBottom: vars.space[24] });
partStyle(`${step} > :is(p, h2, h3, h4, div, details):first-child`, { marginTop: 0 });
partStyle(`${step} > :last-child`, { marginBottom: 0 });
partStyle(`${step} > :is(h2, h3, h4):first-child`, { lineHeight: rem(28) });

partStyle(`${step}::before`, {
  content: 'counter(list-item)',
  position: 'absolute',
  insetInlineStart: 0,
  display: 'grid',
  placeItems: 'center',
  width: rem(28),
  height: rem(28),
  // Forced colours draw this border in place of the background.
  border: '1px solid transparent',
  borderRadius: '50%',
  background: vars.color.accentSoft,
  color: vars.color.accent,
  ...typeScale.caption,
  fontWeight: 600,
  fontVariantNumeric: 'tabular-nums',
});
partStyle(`${step}:not(:last-child)::after`, {
  content: '""',
  position: 'absolute',
  insetBlock: `${rem(32)} ${rem(4)}`,
  insetInlineStart: `calc(${rem(14)} - 0.5px)`,
  borderInlineStart: hairline,
});
