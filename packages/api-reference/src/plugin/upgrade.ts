import type { JsonObject } from '@lectern/theme/model';
import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0';
import { asList, asObject, isObject, ownEntries } from '../model/json.ts';
import { methods } from '../model/methods.ts';
import { resolve } from '../model/references.ts';

/** A bundled Swagger 2.0 description as OpenAPI 3.0. */
export function upgrade(document: JsonObject): JsonObject {
  // The upgrader lets the root's `produces` win over an operation's, and loses shared body and form parameters.
  const paths = ownEntries(document.paths).map(([path, value]) => {
    const item = resolve(document, value);
    const operations = methods.flatMap((method) => {
      const operation = item[method];
      if (!isObject(operation)) return [];
      const all = [...asList(item.parameters), ...asList(operation.parameters)]
        .map((parameter) => resolve(document, parameter))
        .filter((parameter) => parameter.in);
      const parameters = [
        ...new Map(
          all.map((parameter) => [JSON.stringify([parameter.in, parameter.name]), parameter]),
        ).values(),
      ];
      const responses = ownEntries(operation.responses).map(([status, response]) => [
        status,
        resolve(document, response),
      ]);
      return [
        [
          method,
          structuredClone({
            produces: document.produces,
            ...operation,
            parameters,
            responses: Object.fromEntries(responses),
          }),
        ],
      ];
    });
    return [path, Object.fromEntries(operations)];
  });
  const { produces: _produces, parameters: _parameters, ...rest } = document;
  return asObject(
    upgradeFromTwoToThree({
      schemes: document.host ? ['https'] : undefined,
      ...rest,
      paths: Object.fromEntries(paths),
    }),
  );
}
