import { componentStyle, media, part, vars } from '@lectern/theme/tokens';

export const explorer = part('api-explorer', {
  marginBlock: vars.space[24],
  '@media': { [media.noScript]: { display: 'none' } },
});

// Tall enough that what follows is out of sight when the list pushes it down.
export const placeholder = componentStyle({ selectors: { '&&': { minBlockSize: '70vh' } } });
