import { vars } from './vars.css.ts';

/** An ancestor selector for right-to-left text. Bundlers rewrite `:dir(rtl)` as a list of languages. */
export const rtl = ':where([dir="rtl"])';

/** @internal */
export const hairline = `1px solid ${vars.color.border}`;

/** @internal */
export const focusRing = { outline: `2px solid ${vars.color.accent}`, outlineOffset: 2 };

/** @internal */
export const colorTransition = {
  transition: `${vars.motion.color} ${vars.motion.easing}`,
  transitionProperty: 'color, background-color, border-color, opacity',
};

/** @internal */
export const visuallyHidden = {
  position: 'absolute',
  width: 1,
  height: 1,
  margin: -1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/**
 * Each tone's text colour, and the background that goes with it.
 * @internal
 */
export const tones = {
  neutral: { color: vars.color.text, soft: vars.color.fill },
  accent: { color: vars.color.accent, soft: vars.color.accentSoft },
  info: { color: vars.color.info, soft: vars.color.infoSoft },
  success: { color: vars.color.success, soft: vars.color.successSoft },
  warning: { color: vars.color.warning, soft: vars.color.warningSoft },
  danger: { color: vars.color.danger, soft: vars.color.dangerSoft },
  special: { color: vars.color.special, soft: vars.color.specialSoft },
};
