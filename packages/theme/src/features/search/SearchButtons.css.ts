import Command from 'lucide-react/icons/command';
import Search from 'lucide-react/icons/search';
import Sparkles from 'lucide-react/icons/sparkles';
import { bareButton } from '../../primitives/mixins.ts';
import { iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline, visuallyHidden } from '../../tokens/mixins.ts';
import { media, rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { keyCap } from './keyCap.ts';

const { color, space, size } = vars;

export const buttons = part('search-buttons', {
  display: 'flex',
  flex: 'none',
  gap: space[8],
  marginInline: space[4],
  '@media': { [media.mobile]: { gap: 0, marginInline: 0 }, [media.noScript]: { display: 'none' } },
});

const iconOnly = {
  justifyContent: 'center',
  inlineSize: size.touch,
  blockSize: size.touch,
  padding: 0,
  border: 0,
  background: 'none',
  color: color.muted,
};

export const search = part('search-button', {
  ...bareButton,
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  inlineSize: rem(240),
  blockSize: size.control,
  paddingInline: `${rem(10)} ${rem(5)}`,
  border: hairline,
  borderRadius: vars.radius.control,
  backgroundColor: color.surface,
  color: color.muted,
  '@media': { [media.belowWide]: { inlineSize: rem(160) }, [media.mobile]: iconOnly },
});
partStyle(`[data-narrowed] .${search}`, { inlineSize: rem(160) });
partStyle(`.${search}:hover`, { borderColor: color.borderControl, color: color.text });
partStyle(`.${search}::before`, iconMask(Search));

export const label = componentStyle({ whiteSpace: 'nowrap', '@media': { [media.mobile]: visuallyHidden } });

export const shortcut = componentStyle({
  ...keyCap,
  marginInlineStart: 'auto',
  direction: 'ltr',
  '::after': { content: '"Ctrl K"' },
  selectors: { '&[data-apple]::after': { content: '"K"' } },
  '@media': { [media.mobile]: { display: 'none' } },
});
partStyle(`.${shortcut}[data-apple]::before`, { ...iconMask(Command), width: rem(11), height: rem(11) });

export const ask = componentStyle({
  selectors: { '&&': { gap: rem(6) } },
  '@media': {
    [media.mobile]: { selectors: { '&&': iconOnly } },
    // The dialog has one too, and here the site's name needs the room.
    '(width < 360px)': { selectors: { '&&': { display: 'none' } } },
  },
});

export const askInDialog = componentStyle({
  flex: 'none',
  selectors: {
    '&&': { gap: rem(6), minHeight: size.control, paddingInline: rem(10), backgroundColor: 'transparent' },
  },
});

partStyle(
  `.${ask}::before, .${askInDialog}::before, [data-mode="ask"].lectern-search-header::before`,
  iconMask(Sparkles),
);
