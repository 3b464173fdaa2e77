import { part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';

const { color, space } = vars;

/** Text from a description, set tighter than prose. */
export const text = part('api-text', { minWidth: 0, ...typeScale.compact });

partStyle(`.${text} > *`, { marginBlock: space[8] });
partStyle(`.${text} li`, { marginBlock: space[4] });
partStyle(`.${text} > :first-child`, { marginTop: 0 });
partStyle(`.${text} > :last-child`, { marginBottom: 0 });

/** Takes the look of prose off a list and its items. */
export const plainList = part('api-list', { margin: 0, padding: 0, listStyle: 'none' });

partStyle(`:where(.${plainList} > li)`, { maxWidth: 'none', margin: 0, padding: 0 });

/** Code that is a name or a path, and needs no chip. */
export const bareCode = part('api-code', {
  padding: 0,
  background: 'none',
  fontSize: rem(13),
  overflowWrap: 'anywhere',
});

export const muted = part('api-muted', { color: color.muted, ...typeScale.caption, fontWeight: 400 });

// A description may be in English on a right-to-left page.
partStyle(`:where([dir="rtl"]) .${text} :where(p, li)`, { unicodeBidi: 'plaintext', textAlign: 'right' });
