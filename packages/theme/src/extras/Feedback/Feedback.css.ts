import ThumbsDown from 'lucide-react/icons/thumbs-down';
import ThumbsUp from 'lucide-react/icons/thumbs-up';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius, size } = vars;

export const feedback = part('feedback', {
  marginTop: space[48],
  ...typeScale.navigation,
  '@media': { [`${media.noScript}, print`]: { display: 'none' } },
});

export const question = part('feedback-question', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[8],
});
partStyle(`.${question} > span`, { marginInlineEnd: space[8], color: color.heading, fontWeight: 500 });
partStyle(`.${question} > span`, { '@media': { '(width < 400px)': { width: '100%' } } });

export const vote = part('feedback-vote', {
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  minHeight: size.control,
  padding: `0 ${space[12]}`,
  border: hairline,
  borderRadius: radius.control,
  background: 'none',
  color: color.text,
  font: 'inherit',
  cursor: 'pointer',
  ...colorTransition,
  '@media': { [media.mobile]: { minHeight: size.touch } },
});
partStyle(`.${vote}::before`, iconMask(ThumbsUp));
partStyle(`.${vote}[data-helpful="false"]::before`, { maskImage: iconImage(ThumbsDown) });
partStyle(`.${vote}:hover`, { background: color.fill, color: color.heading });
partStyle(`.${vote}[aria-pressed="true"]`, {
  borderColor: color.accent,
  background: color.accentSoft,
  color: color.accent,
  '@media': { [media.forcedColors]: { borderColor: 'Highlight', borderWidth: 2 } },
});

export const status = part('feedback-status', { outline: 'none', color: color.muted });
partStyle(`.${status}[data-state="failed"]`, { color: color.danger });

export const form = part('feedback-form', { maxWidth: size.paragraph, marginTop: space[16] });
partStyle(`.${form} textarea`, {
  display: 'block',
  width: '100%',
  margin: `${space[8]} 0 ${space[12]}`,
  padding: `${space[8]} ${space[12]}`,
  border: `1px solid ${color.borderControl}`,
  borderRadius: radius.control,
  background: color.canvas,
  color: color.heading,
  font: 'inherit',
  resize: 'vertical',
  '@media': { [media.mobile]: { fontSize: rem(16) } },
});
