import { contentLabels } from './content.ts';
import { layoutLabels } from './layout.ts';
import { searchLabels } from './search.ts';

/** Every string that the theme shows or announces. `{name}` marks where a value goes. */
export const defaultLabels = { ...contentLabels, ...layoutLabels, ...searchLabels };

export type Labels = typeof defaultLabels;

export { formatLabel } from './formatLabel.ts';
