import { part, partStyle } from '../../tokens/layered.ts';

export const image = part('image', { maxWidth: '100%' });

partStyle(`.${image}[width]`, { height: 'auto' });
