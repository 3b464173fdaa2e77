import type { ContentNode } from '@lectern/theme/model';
import type { ApiLabels } from './labels.ts';
import type { Body, Fact, Field, ObjectView, OperationView, Sample, Shape } from './views.ts';

/** Gives back the Markdown or the code that a piece of a view was made from. */
export type SourceOf = (made: ContentNode[] | undefined) => string;

export const blocks = (...parts: (string | undefined | false)[]) => parts.filter(Boolean).join('\n\n');

/** Text that stays text in Markdown. */
export const escapeMarkdown = (text: string) =>
  text.replace(/\s+/g, ' ').replace(/[\\`*[\]<]|\b_|_\b/g, '\\$&');

function fenceFor(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}

export function inlineCode(code: string): string {
  // After a line break, a heading or a list could start.
  const text = code.replace(/[\r\n]+/g, ' ');
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

const factText = ({ label, values, text }: Fact) =>
  `${label}: ${[values?.map(inlineCode).join(', '), text].filter(Boolean).join(' ')}.`;
const indent = (text: string) => text.replace(/\n(?=.)/g, '\n  ');

/** Writes views as Markdown, for the `.md` copy of a page. */
export function createMarkdownWriter(labels: ApiLabels, sourceOf: SourceOf) {
  function details({ description, facts = [], repeats, isCut }: Shape): string {
    const notes = [
      ...facts.map(factText),
      repeats && `${labels.repeats} ${inlineCode(repeats.name)}.`,
      isCut && labels.tooDeep,
    ];
    const text = sourceOf(description);
    return [text, notes.filter(Boolean).join(' ')].filter(Boolean).join(text.includes('\n') ? '\n\n' : ' ');
  }

  function members({ fields: own = [], choices = [] }: Shape): string {
    return [fields(own), ...choices.map(({ label, variants }) => indent(`- ${label}:\n${fields(variants)}`))]
      .filter(Boolean)
      .join('\n');
  }

  function fields(list: Field[]): string {
    const row = (field: Field) => {
      const traits = [
        field.type,
        field.required && labels.required,
        field.deprecated && labels.deprecated,
      ].filter(Boolean);
      const head = [
        `- ${inlineCode(field.name)}${traits.length > 0 ? ` (${traits.join(', ')})` : ''}`,
        details(field),
      ]
        .filter(Boolean)
        .join(': ');
      return indent([head, members(field)].filter(Boolean).join('\n'));
    };
    return list.map(row).join('\n');
  }

  const body = ({ mediaTypes, shape }: Body) =>
    blocks(
      mediaTypes.map(inlineCode).join(', ') + (shape.type && `: ${shape.type}`),
      details(shape),
      members(shape),
    );

  function sample({ label, language, lines }: Sample): string {
    const code = sourceOf(lines);
    const fence = fenceFor(code, 3);
    return blocks(label && `${escapeMarkdown(label)}:`, `${fence}${language}\n${code}\n${fence}`);
  }

  function operation(view: OperationView, level = 2): string {
    const heading = (text: string, below = 1) =>
      `${'#'.repeat(Math.min(6, level + below))} ${escapeMarkdown(text)}`;
    const { request, security, callbacks = [] } = view;
    const ways = security?.map(
      (requirement) =>
        requirement
          .map(({ label, scopes }) => label + (scopes ? ` (${scopes.join(', ')})` : ''))
          .join(` ${labels.and} `) || labels.noAuthentication,
    );
    return blocks(
      heading(view.summary, 0),
      inlineCode(`${view.method} ${view.path}`) +
        (view.kind === 'webhook' ? ` (${labels.webhook})` : '') +
        (view.deprecated ? ` (${labels.deprecated})` : ''),
      sourceOf(view.description),
      view.servers && `${labels.baseUrl}: ${view.servers.map(inlineCode).join(', ')}`,
      ways && `${labels.authentication}: ${ways.join(` ${labels.or} `)}`,
      ...(view.parameters ?? []).map((group) => blocks(heading(group.title), fields(group.fields))),
      request &&
        blocks(
          heading(labels.body),
          sourceOf(request.description),
          ...request.bodies.map(body),
          ...(request.moreSamples ?? []).map(sample),
        ),
      view.samples.length > 0 &&
        blocks(heading(labels.request), ...view.samples.filter(({ url }) => !url).map(sample)),
      ...view.responses.map(({ status, description, headers, bodies = [], samples = [], links }) =>
        blocks(
          heading(`${labels.response} ${status}`),
          sourceOf(description),
          headers && blocks(`${labels.headerParameters}:`, fields(headers)),
          ...bodies.map(body),
          ...samples.map(sample),
          links && blocks(`${labels.links}:`, fields(links)),
        ),
      ),
      ...callbacks.map((callback) => blocks(heading(labels.callbacks), operation(callback, level + 2))),
    );
  }

  const object = ({ title, shape, sample: example }: ObjectView) =>
    blocks(`## ${escapeMarkdown(title)}`, details(shape), members(shape), example && sample(example));

  return { operation, object, fields };
}
