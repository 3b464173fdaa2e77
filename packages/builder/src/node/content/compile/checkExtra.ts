import { InputError } from '../../model/problem.ts';
import type { Tag } from './tags.ts';

const REQUIRED = new Map([
  ['Video', 'src'],
  ['FileTreeItem', 'name'],
]);

/** Props that other tools accept on a component of the same name. Lectern would not show their values. */
const PROPS_OF_OTHER_TOOLS = new Map([
  ['Figure', { prop: 'src', advice: 'Put the image between <Figure> and </Figure>.' }],
  ['Accordion', { prop: 'title', advice: 'Write each section inside it as <Details summary="…">.' }],
]);

/** Refuses one of the theme's extras if it could not show what the author wrote. */
export function checkExtra({ name, literals, dynamic, place }: Tag): void {
  const required = REQUIRED.get(name);
  if (required && dynamic.length === 0 && typeof literals[required] !== 'string')
    throw new InputError({ ...place, message: `<${name}> needs "${required}". Add ${required}="…" to it.` });
  const other = PROPS_OF_OTHER_TOOLS.get(name);
  if (other && other.prop in literals)
    throw new InputError({ ...place, message: `<${name}> has no prop "${other.prop}". ${other.advice}` });
}
