import { part, partStyle } from '../tokens/layered.ts';
import { tones } from '../tokens/mixins.ts';
import { media, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const badge = part('badge', {
  display: 'inline-block',
  maxWidth: '100%',
  paddingInline: vars.space[8],
  borderRadius: vars.radius.chip,
  ...typeScale.badge,
  fontWeight: 600,
  letterSpacing: 0,
  verticalAlign: 'middle',
  '@media': { [`${media.forcedColors}, print`]: { outline: '1px solid', outlineOffset: -1 } },
});

for (const [name, { color, soft }] of Object.entries(tones))
  partStyle(`.${badge}[data-tone="${name}"]`, { color, background: soft });
