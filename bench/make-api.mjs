/** A description with five operations for each resource, whose schemas nest and refer to each other as real ones do. */
export function makeApi(operations) {
  const names = Array.from({ length: operations / 5 }, (_, index) => `resource${index}`);
  const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
  const json = (schema) => ({ content: { 'application/json': { schema } } });
  const kinds = [
    { type: 'string', maxLength: 255 },
    { type: 'integer', minimum: 0, maximum: 1000 },
    { type: 'string', format: 'date-time', readOnly: true },
    { type: 'string', enum: ['pending', 'running', 'failed', 'ready'] },
    { type: ['boolean', 'null'], default: false },
  ];
  const fields = (owner, count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `field_${index}`,
        {
          ...kinds[index % kinds.length],
          description: `Value ${index} of ${owner}${index % 3 ? '' : ', or `null` until it is *ready*'}.`,
        },
      ]),
    );

  const schemas = {
    Error: { properties: fields('an error', 2) },
    Owner: { properties: fields('an owner', 5) },
  };
  const paths = {};
  for (const name of names) {
    schemas[name] = {
      required: ['field_0'],
      properties: {
        ...fields(name, 15),
        owner: ref('Owner'),
        settings: { properties: fields(`the settings of ${name}`, 4) },
        children: { type: 'array', items: ref(name) },
      },
    };
    const operation = (verb, status, schema, more) => ({
      operationId: `${verb}-${name}`,
      summary: `${verb} ${name}`,
      description: `Does \`${verb}\` to ${name}. It takes effect **at once**.`,
      tags: [name],
      responses: {
        [status]: { description: 'Done.', ...(schema && json(schema)) },
        401: { description: 'No token.', ...json(ref('Error')) },
      },
      ...more,
    });
    const parameters = Object.entries(fields('the filter', 4)).map(([key, schema]) => ({
      name: key,
      in: 'query',
      schema,
    }));
    const withBody = { requestBody: json(ref(name)) };
    paths[`/${name}/`] = {
      get: operation('List', 200, { type: 'array', items: ref(name) }, { parameters }),
      post: operation('Create', 201, ref(name), withBody),
    };
    paths[`/${name}/{id}/`] = {
      parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string', format: 'uuid' } }],
      get: operation('Get', 200, ref(name)),
      patch: operation('Update', 200, ref(name), withBody),
      delete: operation('Delete', 204),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Benchmark', version: '1' },
    servers: [{ url: 'https://api.example.com' }],
    security: [{ token: [] }],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
