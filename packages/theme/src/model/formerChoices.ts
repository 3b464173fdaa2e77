import { COLOR_MODE_KEY } from './colorMode.ts';
import { inlineJson } from './inlineJson.ts';
import { TAB_CHOICE_PREFIX } from './tabChoices.ts';

/** The keys of `localStorage` under which another tool kept a reader's choices. The first that has a value counts. */
export interface FormerStorageKeys {
  /** Their value is `light` or `dark`. */
  colorMode?: string[];
  /** `{group}` stands for the id of a group of tabs. */
  tabs?: string[];
}

/** Followed by a former key, marks it as copied. The key itself stays, since another site on the origin may use it. */
const COPIED_PREFIX = 'lectern.copied.';

/** A script that copies each former choice once, so that a reader can undo it later. */
export function copyFormerChoices({ colorMode = [], tabs = [] }: FormerStorageKeys): string {
  return (
    'try{let s=localStorage,copy=(from,to)=>{' +
    `let value=s.getItem(from),mark=${inlineJson(COPIED_PREFIX)}+from;` +
    'if(value&&!s.getItem(mark)){s.setItem(mark,1);s.getItem(to)??s.setItem(to,value)}};' +
    colorMode.map((key) => `copy(${inlineJson(key)},${inlineJson(COLOR_MODE_KEY)});`).join('') +
    `for(let[start,end]of[${tabs
      .map(
        (key) =>
          `[${key
            .split('{group}')
            .map((part) => inlineJson(part))
            .join()}]`,
      )
      .join()}])` +
    'for(let key of Object.keys(s))if(key.startsWith(start)&&key.endsWith(end))' +
    `copy(key,${inlineJson(TAB_CHOICE_PREFIX)}+key.slice(start.length,key.length-end.length))` +
    '}catch{}'
  );
}
