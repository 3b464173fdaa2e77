import type { Brand } from '@lectern/theme/design';
import { z } from 'zod';
import type { FontConfig } from '../model/configParts.ts';
import { nearest } from '../model/suggest.ts';
import { loadDesign } from './loadDesign.ts';

type Value<Key extends keyof Brand> = NonNullable<Brand<FontConfig>[Key]>;

/** The theme has the rules, which the brand editor runs too. They are loaded only for a site that has the key. */
const checked = <Key extends keyof Brand>(key: Key) =>
  z
    .custom<Value<Key>>()
    .superRefine((value, context) => {
      for (const { path, message, found } of loadDesign().checkBrand({ [key]: value }, nearest))
        context.addIssue({ code: 'custom', path: path.slice(1), message, input: found });
    })
    .optional();

/** The keys of the config that make up its brand. */
export const brandShape = {
  preset: checked('preset'),
  accent: checked('accent'),
  gray: checked('gray'),
  statusColors: checked('statusColors'),
  codeColors: checked('codeColors'),
  colors: checked('colors'),
  fonts: checked('fonts'),
  radius: checked('radius'),
} satisfies Record<keyof Brand, z.ZodType>;
