import { useCallback, useLayoutEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';

interface Parent {
  children?: ReactNode;
}

/** Stands for a provider whose state the theme keeps by itself. */
export const Passthrough = ({ children }: Parent) => children;
export const Nothing = () => null;

export function useEvent<Arguments extends unknown[], Result>(callback: (...values: Arguments) => Result) {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...values: Arguments) => latest.current(...values), []);
}

/** The value at the last render. */
export function usePrevious<Value>(value: Value): Value | undefined {
  const [box] = useState(() => new Map<'last', Value>());
  useLayoutEffect(() => void box.set('last', value));
  return box.get('last');
}

export const composeProviders =
  (providers: ComponentType<Parent>[]) =>
  ({ children }: Parent) =>
    providers.reduceRight((inner, Provider) => <Provider>{inner}</Provider>, children);

export class ReactContextError extends Error {
  override name = 'ReactContextError';

  constructor(provider: string, more = '') {
    super(`A hook was called outside <${provider}>. ${more}`.trim());
  }
}
