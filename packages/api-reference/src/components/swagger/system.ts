import type { JsonObject } from '@lectern/theme/model';
import { createContext, use, type ComponentType } from 'react';
import type { Operation } from '../../model/operations.ts';
import type { SandboxMode, Server } from '../../model/views.ts';

/** Swagger UI keeps its state in Immutable collections. */
export interface Immutable {
  get(key: string): Immutable | undefined;
  push(...keys: string[]): Immutable;
  toJS(): unknown;
}

export const isImmutable = (value: unknown): value is Immutable =>
  typeof value === 'object' && value !== null && 'toJS' in value;

export const plain = (value: unknown) => (isImmutable(value) ? value.toJS() : value);

/** What we use of Swagger UI's plugin API, which has no types of its own. */
export interface System {
  getComponent(name: string, connected?: boolean): ComponentType<Record<string, unknown>>;
  Im: { List(items?: unknown[]): Immutable };
  specActions: { requestResolvedSubtree(path: string[]): void };
  specSelectors: {
    specResolvedSubtree(path: string[]): Immutable | undefined;
    parameterValues(pathMethod: string[]): Immutable;
  };
  oas3Selectors: {
    requestBodyValue(path: string, method: string): unknown;
    requestContentType(path: string, method: string): string | null;
  };
}

/** How Swagger UI's state names an operation. */
export const keyOf = ({ path, method }: Operation): [string, string] => [path, method.toLowerCase()];

/** An API, and where its requests may go. */
export interface Api {
  description: JsonObject;
  /** The sandbox keeps the API's data under this. */
  descriptionUrl: string;
  servers?: Server[];
  sandbox?: SandboxMode;
}

export interface Swagger extends Required<Api> {
  system: System;
}

/** Its value is new whenever Swagger UI's state changes. */
export const SwaggerContext = createContext<Swagger | undefined>(undefined);

export function useSwagger(): Swagger {
  const swagger = use(SwaggerContext);
  if (!swagger) throw new Error('This part must be inside <SwaggerRoot>.');
  return swagger;
}
