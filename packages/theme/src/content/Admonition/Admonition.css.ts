import { createVar } from '@vanilla-extract/css';
import type { AdmonitionType } from '../../model/content.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { tones } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { block } from '../flow.css.ts';

const tone = createVar();

export const admonition = part('admonition', {
  padding: vars.space[16],
  border: `1px solid color-mix(in srgb, ${tone} 25%, transparent)`,
  borderRadius: vars.radius.block,
  color: vars.color.text,
  ...typeScale.compact,
  breakInside: 'avoid',
});

const toneOfType: Record<AdmonitionType, { color: string; soft: string }> = {
  note: { color: vars.color.muted, soft: vars.color.surface },
  info: tones.info,
  tip: tones.success,
  warning: tones.warning,
  danger: tones.danger,
};

for (const [type, { color, soft }] of Object.entries(toneOfType))
  partStyle(`.${admonition}[data-type="${type}"]`, { vars: { [tone]: color }, background: soft });

export const title = part('admonition-title', {
  display: 'flex',
  gap: vars.space[8],
  color: tone,
  fontWeight: 600,
});

partStyle(`.${title} > svg`, { flex: 'none', width: rem(16), height: '1lh' });
partStyle(`.${title} > span`, { minWidth: 0 });
partStyle(`[data-type="note"] > .${title} > span`, { color: vars.color.heading });

export const body = part('admonition-body', { marginTop: vars.space[4] });

partStyle(`.${body} > * + :is(p, ul, ol, .${block})`, { marginTop: vars.space[12] });
partStyle(`.${body} > :not(:last-child)`, { marginBottom: vars.space[12] });
partStyle(`.${body} > .${block}:first-child`, { marginTop: vars.space[12] });
// The usual grey chip looks dirty on a tinted background, and a darker tint would cost a link its contrast.
partStyle(`.${admonition}:not([data-type="note"]) :not(pre) > code`, {
  background: `color-mix(in srgb, ${vars.color.canvas} 75%, transparent)`,
});
