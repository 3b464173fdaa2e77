import type * as Design from '@lectern/theme/design';
import { z } from 'zod';
import { loadDesign } from './loadDesign.ts';
import { oneOf } from './validate.ts';

const colour = z.string().superRefine((text, context) => {
  try {
    loadDesign().accentColors(text);
  } catch (error) {
    context.addIssue(`cannot be used. ${(error as Error).message}`);
  }
});

/** Reads one colour, or one for each mode, and gives the style sheet that applies it. */
export const accentSchema = oneOf<Design.Accent>((value) =>
  typeof value === 'object' ? z.strictObject({ light: colour, dark: colour }) : colour,
).transform((accent) => ({ css: loadDesign().accentCss(accent) }));
