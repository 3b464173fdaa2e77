import type { Brand } from '@lectern/theme/design';
import { z } from 'zod';
import type { FontConfig } from '../model/configParts.ts';
import { loadDesign } from './loadDesign.ts';
import { oneOf } from './validate.ts';

type Value<Key extends keyof Brand> = NonNullable<Brand<FontConfig>[Key]>;

/** A colour, or one of the `names` that stand for one. */
const colourOr = (names: () => string[]) =>
  z.string().superRefine((text, context) => {
    if (names().includes(text)) return;
    try {
      loadDesign().accentColors(text);
    } catch (error) {
      const others = names().length > 0 ? ` Or choose from ${names().join(', ')}.` : '';
      context.addIssue(`cannot be used. ${(error as Error).message}${others}`);
    }
  });

const colour = colourOr(() => []);

const inEachMode = (single: z.ZodType<string>) =>
  oneOf<Value<'accent'>>((value) =>
    typeof value === 'object' ? z.strictObject({ light: colour, dark: colour }) : single,
  );

const modeColour = inEachMode(colour);

const anyOf = <Item>(keys: string[], item: z.ZodType<Item>) =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, item.optional()])));

// The names come from the theme, which is loaded only for a site that has the key.
const palette = oneOf(() => anyOf(Object.keys(loadDesign().lightColors), colour));
const preset = oneOf(() => z.enum(Object.keys(loadDesign().presets) as Value<'preset'>[]));

const font = oneOf<FontConfig>((value) =>
  Array.isArray(value) ? z.array(z.string().min(1)).min(1) : z.string().min(1),
);

const px = z.number().min(0).max(32);

/** The keys of the config that make up its brand. */
export const brandShape = {
  preset: preset.optional(),
  accent: modeColour.optional(),
  gray: inEachMode(colourOr(() => Object.keys(loadDesign().grays))).optional(),
  statusColors: anyOf(['info', 'success', 'warning', 'danger', 'special'], modeColour).optional(),
  codeColors: anyOf(['text', 'keyword', 'string', 'number', 'function', 'comment'], modeColour)
    .extend({ background: inEachMode(colourOr(() => ['page', 'dark'])).optional() })
    .optional(),
  colors: anyOf(['light', 'dark'], palette).optional(),
  fonts: oneOf<Value<'fonts'>>((value) =>
    typeof value === 'object' ? anyOf(['text', 'heading', 'code'], font) : z.enum(['inter', 'system']),
  ).optional(),
  radius: oneOf<Value<'radius'>>((value) =>
    typeof value === 'object' ? anyOf(['chip', 'control', 'block', 'dialog'], px) : px,
  ).optional(),
} satisfies Record<keyof Brand, z.ZodType>;
