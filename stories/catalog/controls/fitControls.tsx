import { Database, Globe, Inbox, Rocket, Terminal } from 'lucide-react';
import { Fragment, isValidElement, type ReactNode } from 'react';
import type { ArgsEnhancer, ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

const icons = Object.fromEntries(
  Object.entries({ Rocket, Globe, Database, Terminal, Inbox }).map(([name, Icon]) => [
    name,
    <Icon key={name} size={20} strokeWidth={1.75} />,
  ]),
);

/** The words of a paragraph or a phrase. Anything with more structure has none. */
function wordsOf(node: unknown): string | undefined {
  if (typeof node === 'string') return node;
  if (Array.isArray(node)) {
    const parts = node.map(wordsOf);
    return parts.includes(undefined) ? undefined : parts.join('');
  }
  if (!isValidElement<{ children?: ReactNode }>(node)) return undefined;
  const isPhrase = node.type === Fragment || /^(p|a|code|strong|em)$/.test(String(node.type));
  return isPhrase ? wordsOf(node.props.children) : undefined;
}

/** Whether the JSON editor can show a value and give it back unchanged. */
function isJson(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  if (isValidElement(value) || value instanceof Error) return false;
  return Object.values(value).every(isJson);
}

const menu = (mapping: Record<string, unknown>) => ({
  control: { type: Object.keys(mapping).length > 3 ? 'select' : 'inline-radio' },
  options: Object.keys(mapping),
  mapping,
});

function controlFor({ name, kind, options = [], type, samples }: StrictInputType, value: unknown): object {
  const offer = (others: Record<string, unknown> = samples) => {
    const all = { ...(value !== undefined && { Example: value }), ...others };
    if (Object.keys(all).length === 0) return { control: { disable: true } };
    return menu(type?.required ? all : { None: undefined, ...all });
  };
  switch (kind) {
    case 'choice':
      return { control: { type: options.length > 3 ? 'select' : 'inline-radio' } };
    case 'text':
      return { control: { type: /color$/i.test(name) ? 'color' : 'text' } };
    case 'number':
    case 'boolean':
      return { control: { type: kind } };
    case 'markup': {
      if (name === 'icon') return offer(icons);
      const words = wordsOf(value);
      if (samples || (value !== undefined && words === undefined)) return offer();
      return {
        control: { type: 'text' },
        ...(isValidElement(value) && words && { mapping: { [words]: value } }),
      };
    }
    // With no value, Storybook would offer "Set object", and `{}` is not a valid value of any prop.
    case 'data':
      return value !== undefined && isJson(value) ? { control: { type: 'object' } } : offer();
    default:
      return { control: { disable: true } };
  }
}

/** Chooses each prop's control, unless the story does. A story's `samples` are named values for a menu. */
export const fitControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => [
      name,
      argType.kind && !argType.control ? { ...argType, ...controlFor(argType, initialArgs[name]) } : argType,
    ]),
  );

/** A control shows the name or the words that stand for a value. Storybook gives the story the value itself. */
export const nameMappedArgs: ArgsEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(initialArgs).flatMap(([name, value]) => {
      const mapped = Object.entries(argTypes[name]?.mapping ?? {}).find(([, one]) => one === value);
      return mapped && value !== undefined ? [[name, mapped[0]]] : [];
    }),
  );
