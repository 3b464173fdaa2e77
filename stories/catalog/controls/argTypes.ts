import type { StrictArgTypes, StrictInputType } from 'storybook/internal/types';
import propDocs from 'virtual:prop-docs';
import type { PropDoc } from './propDoc.ts';

const isForDevelopers = ({ name, kind }: PropDoc) =>
  kind === 'function' || /^(className|id|titleId)$/.test(name);

/** Storybook reads a value from the address by this type. It works out that of data by itself. */
const TYPES = { text: 'string', markup: 'string', number: 'number', boolean: 'boolean', choice: 'enum' };

function argTypeOf(prop: PropDoc): StrictInputType {
  const { name, description, kind, type, options, isRequired, defaultValue } = prop;
  const known = Object.entries(TYPES).find(([key]) => key === kind);
  return {
    name,
    description,
    kind,
    options,
    type: {
      required: isRequired,
      ...(known && { name: known[1], value: options }),
    } as StrictInputType['type'],
    table: {
      type: { summary: type },
      defaultValue: defaultValue === undefined ? undefined : { summary: defaultValue },
      category: isForDevelopers(prop) && !isRequired ? 'For developers' : undefined,
    },
  };
}

/** The rows of the Controls table for a type in the packages, such as `CardProps`. */
export const argTypesOf = (type: string): StrictArgTypes =>
  Object.fromEntries((propDocs[type] ?? []).map((prop) => [prop.name, argTypeOf(prop)]));

export const extractArgTypes = ({ displayName }: { displayName?: string }) =>
  argTypesOf(`${displayName}Props`);
