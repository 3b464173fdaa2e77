import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import type { PageContext } from './context.ts';
import { descriptionText } from './descriptionText.ts';
import { asList, asText, entriesOf, plainText } from './json.ts';
import { blocks } from './markdown.ts';
import {
  anchorPart,
  directionsOf,
  operationsIn,
  responsesOf,
  serverUrl,
  slugOf,
  type Operation,
} from './operations.ts';
import { isRequiredParameter } from './parameters.ts';
import { resolve } from './references.ts';
import { mediaTypesOf } from './request/mediaTypes.ts';
import { separatorOf } from './request/styles.ts';
import { linkFields } from './responseLinks.ts';
import { exampleCode, examplesOf, parameterExamples } from './samples/examples.ts';
import { sampleViews } from './samples/sampleViews.ts';
import type { Direction } from './schema/flatten.ts';
import { shapeOf } from './schema/shape.ts';
import { requirementsOf, schemeAnchor, schemeKind, securitySchemes } from './security.ts';
import type { Body, Field, OperationView, Requirement, ResponseView, Sample } from './views.ts';

const PLACES = ['path', 'query', 'querystring', 'header', 'cookie'] as const;

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function proseOf(holder: JsonObject, page: PageContext, headingLevel?: number) {
  const text = descriptionText(holder, page.labels.externalDocs);
  return text ? page.markdown(text, headingLevel) : undefined;
}

function parameterField(
  parameter: JsonObject,
  parentId: string,
  direction: Direction,
  page: PageContext,
): Field {
  const name = asText(parameter.name) ?? '';
  const id = page.anchor(`${parentId}.${anchorPart(name)}`);
  const [mediaType, holder = parameter] = mediaTypesOf(parameter.content)[0] ?? [];
  const shape = shapeOf(
    [holder.schema, asText(parameter.description) && { description: parameter.description }],
    { id, name },
    direction,
    page,
  );
  const separator = shape.type.startsWith('array') && !mediaType ? separatorOf(parameter) : undefined;
  const examples = parameterExamples(page.document, parameter).map(({ value }) => plainText(value) || '""');
  const facts = [
    ...(shape.facts ?? []),
    ...(separator ? [{ label: page.labels.separator, values: [separator.replace(' ', '%20')] }] : []),
    ...(mediaType ? [{ label: page.labels.mediaType, values: [mediaType] }] : []),
    ...(parameter.allowEmptyValue === true
      ? [{ label: page.labels.emptyValue, text: page.labels.allowed }]
      : []),
    ...(examples.length > 0 ? [{ label: page.labels.example, values: [...new Set(examples)] }] : []),
  ];
  return {
    ...shape,
    id,
    name,
    facts: unlessEmpty(facts),
    required: isRequiredParameter(parameter) || undefined,
    deprecated: parameter.deprecated === true || undefined,
  };
}

function bodiesOf(
  content: Json | undefined,
  wantedId: string,
  direction: Direction,
  page: PageContext,
): Body[] {
  const bodies = new Map<string, Body>();
  for (const [mediaType, { schema: whole, itemSchema, description }] of mediaTypesOf(content)) {
    const schema = itemSchema ?? whole;
    const key = JSON.stringify([schema, description]);
    const same = bodies.get(key);
    if (same) same.mediaTypes.push(mediaType);
    else {
      const id = page.anchor(wantedId);
      const shape = shapeOf(
        description ? [schema, { description }] : [schema],
        { id, name: page.labels.body },
        direction,
        page,
      );
      if (itemSchema !== undefined) shape.type = formatLabel(page.labels.streamOf, { type: shape.type });
      if (shape.type === page.labels.anyType) shape.type = '';
      bodies.set(key, { id, mediaTypes: [mediaType], shape });
    }
  }
  return [...bodies.values()];
}

function samplesOf(content: Json | undefined, direction: Direction, page: PageContext): Sample[] {
  for (const [mediaType, media] of mediaTypesOf(content)) {
    const examples = examplesOf(page.document, mediaType, media, direction);
    if (examples.length === 0) continue;
    return examples.map(({ label, value }) => {
      const { code, language, isShortened } = exampleCode(value, mediaType);
      const parts = [examples.length > 1 && label, isShortened && page.labels.shortened];
      return {
        label: parts.filter(Boolean).join(' · ') || undefined,
        language,
        lines: page.highlight(code, language),
      };
    });
  }
  return [];
}

function responseView(
  status: string,
  response: JsonObject,
  operationId: string,
  direction: Direction,
  page: PageContext,
): ResponseView {
  const id = page.anchor(`${operationId}.${status}`);
  const bodies = bodiesOf(response.content, `${id}.body`, direction, page);
  const schema = JSON.stringify(mediaTypesOf(response.content)[0]?.[1].schema);
  const isSuccess = status.startsWith('2');
  const isFolded = isSuccess && page.shown.has(schema);
  if (isSuccess) page.shown.add(schema);
  const headers = entriesOf(response.headers).map(([name, header]) =>
    parameterField(
      { ...resolve(page.document, header), name, in: 'header' },
      `${id}.header`,
      direction,
      page,
    ),
  );
  return {
    id,
    status,
    description: proseOf(
      { description: blocks(asText(response.summary), asText(response.description)) },
      page,
    ),
    headers: unlessEmpty(headers),
    bodies: unlessEmpty(bodies),
    samples: unlessEmpty(samplesOf(response.content, direction, page)),
    links: unlessEmpty(linkFields(response.links, id, page)),
    isFolded: isFolded || undefined,
  };
}

function securityOf(
  operation: Operation,
  { document, labels, frontPage }: PageContext,
): Requirement[] | undefined {
  const schemes = securitySchemes(document);
  const kinds = [...schemes.values()].map((scheme) => schemeKind(scheme, labels));
  const requirements = requirementsOf(document, operation).map((requirement) =>
    entriesOf(requirement).map(([name, scopes]) => {
      const scheme = schemes.get(name);
      const kind = scheme && schemeKind(scheme, labels);
      return {
        label: kind && kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kind : name,
        href: scheme ? `${frontPage}#${encodeURIComponent(schemeAnchor(name))}` : frontPage,
        scopes: unlessEmpty(asList(scopes).flatMap((scope) => asText(scope) ?? [])),
      };
    }),
  );
  return unlessEmpty(requirements) ?? (schemes.size > 0 && !operation.kind ? [[]] : undefined);
}

function ownServers({ servers, kind }: Operation, { document }: PageContext): string[] | undefined {
  const usual = asList(document.servers).map((server) => serverUrl(resolve(document, server)));
  const own = servers.map(serverUrl);
  return kind || own.join() === usual.join() ? undefined : own;
}

/** All that a page shows of an operation. `id` is its anchor, which the page has reserved. `level` is the level of its heading. */
export function operationView(
  operation: Operation,
  page: PageContext,
  id = operation.anchor,
  level = 2,
): OperationView {
  const { document, labels } = page;
  const { method, path, summary, kind, definition } = operation;
  const [sent, answered] = directionsOf(operation);
  const body = resolve(document, definition.requestBody);
  const bodies = bodiesOf(body.content, `${id}.body`, sent, page);
  const bodySamples = samplesOf(body.content, sent, page);

  const parameters = PLACES.map((place) => ({
    title: labels[`${place}Parameters`],
    fields: operation.parameters
      .filter((parameter) => parameter.in === place)
      .map((parameter) => parameterField(parameter, `${id}.${place}`, sent, page)),
  }));
  const callbacks =
    kind === 'callback'
      ? []
      : entriesOf(definition.callbacks).flatMap(([name, callback]) =>
          operationsIn(document, resolve(document, callback), 'callback').map((one) =>
            operationView(
              asText(one.definition.summary)
                ? one
                : { ...one, summary: name, description: asText(one.definition.description) },
              page,
              page.anchor(`${id}.${slugOf(name)}`),
            ),
          ),
        );
  return {
    id,
    method,
    path,
    summary,
    kind,
    deprecated: definition.deprecated === true || undefined,
    description: proseOf(
      { ...definition, description: operation.description },
      page,
      kind === 'callback' ? 5 : level + 1,
    ),
    servers: ownServers(operation, page),
    security: securityOf(operation, page),
    parameters: unlessEmpty(parameters.filter(({ fields }) => fields.length > 0)),
    request: unlessEmpty(bodies) && {
      required: body.required === true || undefined,
      description: proseOf(body, page),
      bodies,
      moreSamples: unlessEmpty(bodySamples.slice(1)),
    },
    responses: [...responsesOf(document, operation)].map(([status, response]) =>
      responseView(status, response, id, answered, page),
    ),
    samples: kind
      ? bodySamples.slice(0, 1).map((sample) => ({ ...sample, label: labels.payload }))
      : sampleViews(operation, page),
    callbacks: unlessEmpty(callbacks),
  };
}
