import { part, partStyle } from '../../tokens/layered.ts';
import { vars } from '../../tokens/vars.css.ts';

// Each key inside gets its look from the prose.
export const keys = part('kbd', {
  padding: 0,
  border: 0,
  background: 'none',
  color: vars.color.muted,
  fontWeight: 400,
});

partStyle(`.${keys} > kbd`, { fontSize: 'inherit' });
partStyle(`.${keys} > :not(:first-child)`, { marginLeft: '0.2em' });
partStyle(`.${keys} > :not(:last-child)`, { marginRight: '0.2em' });
