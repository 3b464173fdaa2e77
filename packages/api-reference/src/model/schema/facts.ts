import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { asList, asText, displayText, entriesOf } from '../json.ts';
import type { ApiLabels } from '../labels.ts';
import type { Fact } from '../views.ts';
import type { FlatSchema } from './flatten.ts';

const MAX_VALUES = 100;

function span(low: Json | undefined, high: Json | undefined, labels: ApiLabels): string | undefined {
  const [min, max] = [asText(low), asText(high)];
  if (min && max) return min === max ? min : formatLabel(labels.between, { min, max });
  return min ? formatLabel(labels.atLeast, { min }) : max && formatLabel(labels.atMost, { max });
}

function range({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonObject, labels: ApiLabels) {
  // In 3.0 these are flags on the bound, and in 3.1 the bound itself.
  const min = asText(exclusiveMinimum === true ? minimum : exclusiveMinimum);
  const max = asText(exclusiveMaximum === true ? maximum : exclusiveMaximum);
  return join(
    min && formatLabel(labels.above, { min }),
    span(min ? undefined : minimum, max ? undefined : maximum, labels),
    max && formatLabel(labels.below, { max }),
  );
}

const join = (...parts: (string | undefined | false)[]) => parts.filter(Boolean).join(', ');

/** A schema's values, limits and default. */
export function factsOf({ keywords }: FlatSchema, labels: ApiLabels): Fact[] {
  const values = asList(keywords.enum)
    .filter((value) => value !== null)
    .map(displayText);
  const code = (value: Json | undefined) => (value === undefined ? undefined : [displayText(value)]);
  const facts: Fact[] = [
    {
      label: values.length === 1 ? labels.onlyValue : labels.values,
      values: values.length > 0 ? values.slice(0, MAX_VALUES) : undefined,
      text:
        values.length > MAX_VALUES
          ? formatLabel(labels.moreValues, { count: values.length - MAX_VALUES })
          : undefined,
    },
    {
      label: labels.items,
      text: join(
        span(keywords.minItems || undefined, keywords.maxItems, labels),
        keywords.uniqueItems === true && labels.unique,
      ),
    },
    { label: labels.keys, text: span(keywords.minProperties || undefined, keywords.maxProperties, labels) },
    {
      label: labels.otherKeys,
      text: join(
        (keywords.additionalProperties ?? keywords.unevaluatedProperties) === false && labels.notAllowed,
      ),
    },
    ...entriesOf(keywords.dependentRequired ?? keywords.dependencies).map(([field, names]) => ({
      label: formatLabel(labels.requires, { field }),
      values: Array.isArray(names) ? names.map(displayText) : undefined,
    })),
    { label: labels.matchingItems, text: span(keywords.minContains, keywords.maxContains, labels) },
    { label: labels.length, text: span(keywords.minLength || undefined, keywords.maxLength, labels) },
    { label: labels.range, text: range(keywords, labels) },
    { label: labels.multipleOf, text: asText(keywords.multipleOf) },
    { label: labels.pattern, values: code(keywords.pattern) },
    { label: labels.mediaType, values: code(keywords.contentMediaType) },
    { label: labels.encoding, values: code(keywords.contentEncoding) },
    { label: labels.default, values: code(keywords.default) },
  ];
  return facts
    .filter(({ text, values: shown }) => text || shown)
    .map((fact) => ({ ...fact, text: fact.text || undefined }));
}
