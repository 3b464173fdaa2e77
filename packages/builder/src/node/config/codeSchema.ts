import { z } from 'zod';
import { loadDesign } from './loadDesign.ts';

const cssValue = z
  .preprocess(
    (value) => (typeof value === 'number' ? String(value) : (value ?? undefined)),
    z
      .string()
      .regex(/^(?!.*\/\*)[^;{}<>\\"'\n]*$/, 'must be one CSS value, such as "#1a2b3c".')
      .optional(),
  )
  .optional();

// A Prism theme may hold any CSS property. Only these are used.
const style = z.object({
  color: cssValue,
  backgroundColor: cssValue,
  fontStyle: cssValue,
  fontWeight: cssValue,
});

const theme = z
  .object({
    plain: style,
    styles: z.array(
      z.object({ types: z.array(z.string()), style, languages: z.array(z.string()).optional() }),
    ),
  })
  .optional();

const comment = z.string().trim().min(1);

const magicComment = z
  .strictObject({
    className: z.string().optional(),
    line: comment.optional(),
    block: z.strictObject({ start: comment, end: comment }).optional(),
  })
  .refine(({ line, block }) => line ?? block, 'needs "line" or "block".');

/** Reads the `code` key, and gives the style sheet for its themes. */
export const codeSchema = z
  .strictObject({
    theme,
    darkTheme: theme,
    magicComments: z.array(magicComment).optional(),
    foldAfter: z.int().positive().optional(),
    defaultLanguage: z.string().min(1).optional(),
  })
  .transform(({ theme: light, darkTheme: dark = light, ...rest }) => ({
    css: dark && loadDesign().codeThemeCss(light, dark),
    ...rest,
  }));
