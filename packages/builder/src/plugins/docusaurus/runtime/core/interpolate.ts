import { createElement, Fragment, isValidElement, type ReactNode } from 'react';

export type Values = Record<string, ReactNode>;

/** Fills each `{name}`. The result is a string unless a value is an element. */
export function interpolate(text: string, values: Values = {}): ReactNode {
  const parts = text
    .split(/(\{\w+\})/)
    .map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
  return parts.some(isValidElement) ? createElement(Fragment, null, ...parts) : parts.map(String).join('');
}

export const Interpolate = ({ children, values }: { children: string; values?: Values }) =>
  interpolate(children, values);
