import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '../../support/site.ts';

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'];

/** The platform's descriptions as readers download them. `npm run build` writes these files. */
export const apis = ['apps', 'iam', 'billing', 'legacy'].map((name) => {
  const file = join(REPOSITORY, 'packages/site/dist/api', name, 'openapi.json');
  return { name, file, description: JSON.parse(readFileSync(file, 'utf8')) };
});

export function resolve(description, node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split('/').slice(1);
  return resolve(
    description,
    keys.reduce((parent, key) => parent[key], description),
  );
}

export const operations = apis.flatMap(({ name, description }) =>
  Object.entries(description.paths).flatMap(([path, item]) =>
    METHODS.filter((method) => method in item).map((method) => {
      const operation = item[method];
      return {
        ...operation,
        line: `${name} ${method.toUpperCase()} ${path}`,
        api: description,
        parameters: [...(item.parameters ?? []), ...(operation.parameters ?? [])].map((parameter) =>
          resolve(description, parameter),
        ),
        responses: Object.fromEntries(
          Object.entries(operation.responses).map(([status, reply]) => [status, resolve(description, reply)]),
        ),
      };
    }),
  ),
);
