import { part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { block } from '../flow.css.ts';

const { color, space } = vars;

export const panel = part('code-panel', {
  minWidth: 0,
  overflow: 'clip',
  border: hairline,
  borderRadius: vars.radius.block,
  background: color.surface,
  color: color.text,
});

export const title = part('code-panel-title', {
  padding: `${rem(6)} ${space[16]}`,
  background: color.fill,
  color: color.heading,
  ...typeScale.caption,
  fontWeight: 500,
});

// The panel has the frame. The id outweighs the long selector that frames tabs of code.
partStyle(`.${panel} > .${block}:not(#_)`, { margin: 0, border: 0 });
