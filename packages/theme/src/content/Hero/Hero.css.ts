import { part, partStyle } from '../../tokens/layered.ts';
import { rtl } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { button } from '../../primitives/Button.css.ts';

const { color, space } = vars;

export const hero = part('hero', {
  position: 'relative',
  isolation: 'isolate',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[32]} ${space[48]}`,
  paddingBlock: space[64],
  '@media': { [media.mobile]: { paddingBlock: space[24] } },
});

partStyle(`.${hero}::before`, {
  content: '""',
  position: 'absolute',
  inset: 0,
  zIndex: -1,
  background: `radial-gradient(${color.borderControl} 1px, transparent 1.25px) center / 16px 16px`,
  maskImage: 'radial-gradient(32% 56% at 73% 50%, #000 60%, transparent)',
  opacity: 0.4,
  // In one column, the dots would be behind the text.
  '@media': { [media.mobile]: { display: 'none' } },
});
partStyle(`${rtl} .${hero}::before`, { scale: '-1 1' });
partStyle(`.${hero} + *`, { marginTop: space[24] });

export const text = part('hero-text', { flex: `1 1 ${rem(360)}`, minWidth: 0 });
export const aside = part('hero-aside', { flex: `1 1 ${rem(400)}`, minWidth: 0 });

export const title = part('hero-title', {
  margin: 0,
  color: color.heading,
  ...typeScale.homeTitle,
  fontWeight: 600,
  letterSpacing: '-0.02em',
  textWrap: 'balance',
  '@media': { [media.mobile]: typeScale.title },
});

export const lead = part('hero-lead', {
  margin: `${space[16]} 0 0`,
  color: color.muted,
  ...typeScale.lead,
  textWrap: 'pretty',
});

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space[12] } as const;

export const actions = part('hero-actions', { ...row, marginTop: space[32] });

// A rule of its own: Lightning CSS loses this selector from a list that starts with the one above.
partStyle(`.${actions} > p:has(> .${button})`, row);
partStyle(`.${actions} > p`, { flexBasis: '100%', margin: 0 });
partStyle(`.${actions} .${button}`, {
  '@media': { [media.desktop]: { minHeight: rem(40), paddingInline: space[16] } },
});
