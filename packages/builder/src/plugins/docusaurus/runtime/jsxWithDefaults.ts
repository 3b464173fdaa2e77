// React's JSX runtime, with the `defaultProps` of function components that React 19 dropped.
import type { ElementType, Key } from 'react';
import * as runtime from 'react/jsx-runtime';

type Props = Record<string, unknown>;

function withDefaults(type: ElementType, props: Props): Props {
  const defaults: Props | undefined = Object(type).defaultProps;
  if (!defaults) return props;
  const missing = Object.entries(defaults).filter(([name]) => props[name] === undefined);
  return { ...props, ...Object.fromEntries(missing) };
}

export { Fragment } from 'react/jsx-runtime';

export const jsx = (type: ElementType, props: Props, key?: Key) =>
  runtime.jsx(type, withDefaults(type, props), key);

export const jsxs = (type: ElementType, props: Props, key?: Key) =>
  runtime.jsxs(type, withDefaults(type, props), key);

export const jsxDEV = (type: ElementType, props: Props, key?: Key, isStatic?: boolean) =>
  (isStatic ? jsxs : jsx)(type, props, key);
