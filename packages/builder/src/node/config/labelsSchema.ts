import { pluralFault } from '@lectern/theme/languages';
import { z } from 'zod';

const label = z.string().superRefine((text, context) => {
  const message = pluralFault(text);
  if (message) context.addIssue({ code: 'custom', message });
});

/** @internal Replacements for some of a set of labels. */
export const labelsSchema = (defaults: Record<string, string>) =>
  z.strictObject(Object.fromEntries(Object.keys(defaults).map((key) => [key, label.optional()])));
