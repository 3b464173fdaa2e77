import type { JsonObject } from '@lectern/theme/model';
import { asText } from './json.ts';
import { mediaTypesOf } from './request/mediaTypes.ts';

/** Identifies a parameter within its operation, such as `query.page`. */
export const parameterKey = ({ in: place, name }: JsonObject) => `${asText(place)}.${asText(name)}`;

export const schemaOfParameter = (parameter: JsonObject) =>
  parameter.schema ?? mediaTypesOf(parameter.content)[0]?.[1].schema;

/** A path parameter is required even if the description does not say so. */
export const isRequiredParameter = (parameter: JsonObject) =>
  parameter.required === true || parameter.in === 'path';
