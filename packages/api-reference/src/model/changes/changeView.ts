// A change in words.
import { formatLabel, type ContentNode } from '@lectern/theme/model';
import type { ApiLabels } from '../labels.ts';
import { capitalise } from '../titles.ts';
import type { Change, ChangeKind, ChangedOperation } from './change.ts';
import type { ChangeLabels } from './labels.ts';
import type { Row } from './rows.ts';

/** An operation that has been removed since has no link. */
export type ChangeLink = Pick<ChangedOperation, 'method' | 'path'> & { href?: string };

export type ChangeView = {
  /** The fields or the parameters. */
  names?: string[];
  /** Where it is, or what happened to whole operations. */
  title: string;
  text?: ContentNode[];
  operations: ChangeLink[];
  /** The operations that start folded. With none, they are only counted. */
  more?: { label: string; operations?: ChangeLink[] };
};

type Labels = ChangeLabels & Pick<ApiLabels, 'authentication' | 'baseUrl' | 'payload' | 'moreValues'>;

const MAX_VALUES = 12;
const MAX_LENGTH = 300;

const code = (text: string): ContentNode => ({
  tag: 'code',
  children: [text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text],
});

function sentenceOf({ kind, from, to }: Change, labels: Labels): string {
  if (kind === 'securityChanged' && !to) return labels.changeSecurityRemoved;
  if (kind === 'securityChanged' && !from) return labels.changeSecurityAdded;
  const byKind: Record<string, string> = labels satisfies Record<`change${Capitalize<ChangeKind>}`, string>;
  return byKind[`change${capitalise(kind)}`] ?? '';
}

function textOf(change: Change, labels: Labels): ContentNode[] {
  const { values = [] } = change;
  const rest = values.length - MAX_VALUES;
  return sentenceOf(change, labels)
    .split(/(\{(?:from|to|keyword|values)\})/)
    .flatMap((piece): ContentNode[] => {
      const key = (['from', 'to', 'keyword'] as const).find((name) => piece === `{${name}}`);
      if (key) return [code(change[key] ?? '')];
      if (piece !== '{values}') return piece ? [piece] : [];
      const shown = values
        .slice(0, MAX_VALUES)
        .flatMap((value, index) => (index > 0 ? [', ', code(value)] : [code(value)]));
      return rest > 0 ? [...shown, ` ${formatLabel(labels.moreValues, { count: rest })}`] : shown;
    });
}

function titleOf({ kind, part, status, operations }: Change, labels: Labels): string {
  return {
    operation: kind === 'securityChanged' ? labels.authentication : labels.baseUrl,
    path: labels.changeInPath,
    query: labels.changeInQuery,
    header: labels.changeInHeader,
    cookie: labels.changeInCookie,
    requestBody: operations.every((operation) => operation.kind)
      ? labels.payload
      : labels.changeInRequestBody,
    response: status ? formatLabel(labels.changeInStatus, { status }) : labels.changeInResponse,
    responseHeader: labels.changeInResponseHeader,
  }[part];
}

export const isOfWholeOperations = ({ kind }: Change) => kind.startsWith('operation');

/** How many of a change's operations are shown unfolded. Folding a single one would save nothing. */
export function unfoldedCount(change: Change): number {
  const { length } = change.operations;
  const usual = isOfWholeOperations(change) ? 10 : 2;
  return length <= usual + 1 ? length : usual;
}

/** `links` are the first of the change's operations, as many as the page has room for. */
export function changeView({ change, names }: Row, links: ChangeLink[], labels: Labels): ChangeView {
  const { operations } = change;
  const isWhole = isOfWholeOperations(change);
  const shown = unfoldedCount(change);
  const count = operations.length - shown;
  return {
    names: names.length > 0 ? names : undefined,
    title: isWhole ? sentenceOf(change, labels) : titleOf(change, labels),
    text: isWhole ? undefined : textOf(change, labels),
    operations: links.slice(0, shown),
    more:
      count > 0
        ? {
            label: formatLabel(labels.changelogMoreOperations, { count }),
            operations: links.length === operations.length ? links.slice(shown) : undefined,
          }
        : undefined,
  };
}
