import { layerStyle } from '../tokens/layered.ts';

/** Stands 24px clear of its neighbours in prose. Elsewhere it has no margin. */
export const block = 'lectern-block';

/** Holds paragraphs and blocks, with no margin before the first or after the last. */
export const flow = 'lectern-flow';

// Doubled, to outweigh the margins that prose gives each element.
layerStyle('prose', `.${flow}.${flow} > :first-child`, { marginTop: 0 });
layerStyle('prose', `.${flow}.${flow} > :last-child`, { marginBottom: 0 });
