import { formatLabel, type JsonObject } from '@lectern/theme/model';
import { asText } from '../json.ts';
import type { ApiLabels } from '../labels.ts';
import { flatten, isFile, type FlatSchema } from './flatten.ts';

const MAX_DEPTH = 3;

/** A schema's type in words: `array of strings (uuid)`, `integer or null`. */
export function typeName(document: JsonObject, schema: FlatSchema, labels: ApiLabels): string {
  // The names of JSON's types are not translated, and take a plural only in an English phrase.
  const itemsPlural = / of /.test(labels.arrayOf) ? 's' : '';
  function namesOf(flat: FlatSchema, plural: string, depth: number): string[] {
    if (isFile(flat)) return [`file${plural}`];
    const format = asText(flat.keywords.format);
    const own = flat.types.map((type) => {
      if (type !== 'array' || flat.items.length === 0 || depth === MAX_DEPTH)
        return type + plural + (format ? ` (${format})` : '');
      const items = namesOf(flatten(document, flat.items), itemsPlural, depth + 1).join(` ${labels.or} `);
      return items
        ? formatLabel(labels.arrayOf, { type: items }).replace(/^array/, `array${plural}`)
        : type + plural;
    });
    const variants = own.length > 0 || depth === MAX_DEPTH ? [] : (flat.choices[0]?.variants ?? []);
    const ofVariants = variants.flatMap((variant) =>
      namesOf(flatten(document, [variant.schema], flat.sources), plural, depth + 1),
    );
    return [...new Set([...own, ...ofVariants, ...(flat.nullable ? ['null'] : [])])];
  }
  return namesOf(schema, '', 0).join(` ${labels.or} `) || labels.anyType;
}
