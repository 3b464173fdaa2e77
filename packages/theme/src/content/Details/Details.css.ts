import ChevronRight from 'lucide-react/icons/chevron-right';
import { iconMask } from '../../tokens/iconMask.ts';
import { layerStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline, rtl } from '../../tokens/mixins.ts';
import { rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { prose } from '../Prose/Prose.css.ts';

const { color, space } = vars;

export const details = 'lectern-details';

// A disclosure written as HTML gets the same look. One with a class is some other component's.
const anyDetails = `:is(.${details}, .${prose} details:not([class]))`;
const summary = `${anyDetails} > summary`;

layerStyle('prose', anyDetails, {
  paddingInline: space[16],
  border: hairline,
  borderRadius: vars.radius.block,
});
layerStyle('prose', `${anyDetails}[open]`, { paddingBottom: space[16] });
layerStyle('prose', `${anyDetails}:has(+ details)`, { marginBottom: space[8] });
layerStyle('prose', `details + ${anyDetails}`, { marginTop: space[8] });
layerStyle('prose', `${summary} + *`, { marginTop: 0 });
layerStyle('prose', `${anyDetails} > :last-child`, { marginBottom: 0 });
layerStyle('prose', `${anyDetails}::details-content`, {
  '@media': { print: { contentVisibility: 'visible' } },
});
layerStyle('prose', anyDetails, { '@media': { print: { paddingBottom: space[16] } } });

layerStyle('prose', summary, {
  position: 'relative',
  display: 'block',
  marginInline: rem(-16),
  paddingBlock: space[12],
  paddingInline: `${rem(40)} ${space[16]}`,
  borderRadius: vars.radius.block,
  outlineOffset: -1,
  color: color.heading,
  lineHeight: rem(24),
  fontWeight: 500,
  cursor: 'pointer',
  ...colorTransition,
});
layerStyle('prose', `${summary}::-webkit-details-marker`, { display: 'none' });
layerStyle('prose', `${summary}:hover`, { color: color.accent });
layerStyle('prose', `${summary} > :is(p, h2, h3, h4)`, { display: 'inline', font: 'inherit' });
layerStyle('prose', `${summary}::before`, {
  ...iconMask(ChevronRight),
  position: 'absolute',
  top: space[16],
  insetInlineStart: space[16],
  color: color.muted,
  transition: `rotate ${vars.motion.popup} ${vars.motion.easing}`,
});
layerStyle('prose', `${rtl} ${summary}::before`, { rotate: '180deg' });
layerStyle('prose', `${anyDetails}[open] > summary::before`, { rotate: '90deg' });
