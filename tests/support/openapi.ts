/** A description with these parts, as JSON. */
export const openapi = (parts) =>
  JSON.stringify(
    {
      openapi: '3.1.0',
      info: { title: 'Shop', version: '1' },
      servers: [{ url: 'https://shop.example/v1' }],
      paths: {},
      ...parts,
    },
    null,
    2,
  );

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema, more) => ({ content: { 'application/json': { schema, ...more } } });
export const ok = { 200: { description: 'Done' } };

/** The text of a highlighted sample. */
export const codeOf = ({ lines }) =>
  lines
    .join('\n')
    .replace(/<[^>]*>/g, '')
    .replace(
      /&(lt|gt|quot|#39|#x27|amp);/g,
      (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name] ?? "'",
    );
