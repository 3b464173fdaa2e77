import { assignVars, createGlobalThemeContract } from '@vanilla-extract/css';
import { layerStyle } from './layered.ts';
import { modeSelectors } from './modeSelectors.ts';
import { darkColors, lightColors } from './palette.ts';
import { scales } from './scales.ts';
import { variableName } from './variableName.ts';

const light = { color: lightColors, shadow: { floating: '0 1px 2px #11141c0f, 0 12px 32px #11141c1f' } };
const dark = { color: darkColors, shadow: { floating: 'none' } };

/** The tokens as CSS variables with stable names: `vars.color.accentSoft` is `--lectern-color-accent-soft`. */
export const vars = createGlobalThemeContract({ ...light, ...scales }, (_value, path) =>
  variableName(...path),
);

const { color, shadow, ...scaleVars } = vars;

layerStyle('tokens', ':root', { vars: assignVars(scaleVars, scales) });
// Variables, not selectors, so that a light panel inside a dark page shows its own pictures.
const displayInLight = '--lectern-display-light';
const displayInDark = '--lectern-display-dark';

const lightMode = {
  colorScheme: 'light',
  vars: { ...assignVars({ color, shadow }, light), [displayInLight]: 'initial', [displayInDark]: 'none' },
};
const darkMode = {
  colorScheme: 'dark',
  vars: { ...assignVars({ color, shadow }, dark), [displayInLight]: 'none', [displayInDark]: 'initial' },
};

layerStyle('tokens', modeSelectors.light, lightMode);
for (const { query, selector } of modeSelectors.dark)
  layerStyle('tokens', selector, { '@media': { [query]: darkMode } });

layerStyle('components', '.lectern-light-only', { display: `var(${displayInLight}, inline)` });
layerStyle('components', '.lectern-dark-only', { display: `var(${displayInDark}, inline)` });
