import { NO_SCRIPT } from '../../primitives/mixins.ts';
import { componentStyle } from '../../tokens/layered.ts';

export const toggle = componentStyle({
  '@media': { [NO_SCRIPT]: { selectors: { '&&': { display: 'none' } } } },
});

const shownFor = (choice: string) =>
  componentStyle({ selectors: { [`:root:not([data-theme-choice="${choice}"]) &`]: { display: 'none' } } });

/** Until React knows the stored choice, the boot script's attribute picks the icon. */
export const beforeHydration = {
  system: shownFor('system'),
  light: shownFor('light'),
  dark: shownFor('dark'),
};
