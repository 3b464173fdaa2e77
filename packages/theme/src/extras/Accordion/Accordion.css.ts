import { part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { vars } from '../../tokens/vars.css.ts';

export const accordion = part('accordion', { border: hairline, borderRadius: vars.radius.block });

partStyle(`.${accordion} > details`, { margin: 0, border: 0, borderRadius: 0 });
partStyle(`.${accordion} > details + details`, { borderTop: hairline });
