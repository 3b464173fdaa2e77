import Check from 'lucide-react/icons/check';
import Copy from 'lucide-react/icons/copy';
import { bareButton, chevron } from '../../primitives/mixins.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const holder = componentStyle({
  ...typeScale.caption,
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[4],
  flex: 'none',
  width: 'fit-content',
  marginInlineStart: 'auto',
  color: vars.color.muted,
  '@media': { print: { display: 'none' }, [media.noScript]: { visibility: 'hidden' } },
});

// Above the button and out of the flow, so that the breadcrumbs beside it never wrap anew.
partStyle(`.${holder} output`, {
  position: 'absolute',
  insetBlockEnd: '100%',
  insetInlineEnd: 0,
  whiteSpace: 'nowrap',
});
partStyle(`.${holder} output a`, { color: vars.color.accent });

export const button = componentStyle({
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[8],
  minBlockSize: rem(24),
  padding: 0,
  border: 0,
  borderRadius: vars.radius.chip,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  ':hover': { color: vars.color.heading },
  '@media': {
    [media.mobile]: { minBlockSize: vars.size.touch, marginBlock: rem(-10) },
    // The icon alone, to leave the breadcrumbs room. Its touch target reaches into the margins.
    '(width < 480px)': {
      gap: 0,
      justifyContent: 'center',
      inlineSize: vars.size.touch,
      marginInline: `${rem(-14)} ${rem(-12)}`,
      outlineOffset: -10,
      fontSize: 0,
    },
  },
});

partStyle(`.${button}::before`, iconMask(Copy));
partStyle(`.${button}[data-state="copied"]::before`, {
  color: vars.color.success,
  maskImage: iconImage(Check),
});

export const menuButton = componentStyle({
  ...bareButton,
  display: 'grid',
  placeItems: 'center',
  inlineSize: rem(24),
  blockSize: rem(24),
  borderRadius: vars.radius.chip,
  ':hover': { color: vars.color.heading, backgroundColor: vars.color.fill },
  '@media': {
    [media.mobile]: {
      inlineSize: rem(28),
      blockSize: vars.size.touch,
      marginBlock: rem(-10),
      marginInlineEnd: rem(-6),
    },
  },
});
partStyle(`.${menuButton}::after`, chevron);
