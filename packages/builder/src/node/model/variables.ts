import type { Variables } from './configParts.ts';
import { lineAt } from './lines.ts';
import type { Problem } from './problem.ts';
import { nearest } from './suggest.ts';

const REFERENCE = /(\\?)\{\{ *([\w.-]+) *\}\}/g;
// U+FDD0 and U+FDD1 are noncharacters, which Unicode reserves for a program's internal use. So pages do not contain
// them, and parsers treat them as plain text.
const MARKER = /\uFDD0(\d+)\uFDD1/g;

/**
 * Site variables go through the parsers as inert markers and get their values afterwards, so a value is
 * never read as YAML, Markdown or code.
 */
export interface VariableTable {
  mark(source: string, file: string, problems: Problem[]): string;
  fill(text: string, escape?: (value: string) => string): string;
}

export const hasMarkers = (text: string) => text.includes('\uFDD0');

function flatten(variables: Variables, prefix = ''): [string, string][] {
  return Object.entries(variables).flatMap(([name, value]): [string, string][] =>
    typeof value === 'object' ? flatten(value, `${prefix}${name}.`) : [[prefix + name, String(value)]],
  );
}

export function createVariableTable(variables: Variables): VariableTable {
  const entries = flatten(variables);
  const indexes = new Map(entries.map(([name], index) => [name, index]));
  const values = [...entries.map(([, value]) => value), ...entries.map(([name]) => `{{${name}}}`)];

  /** Other template languages use the same braces, so only a near miss counts as a typo. */
  function likelyMeant(name: string): string | undefined {
    const match = nearest(name, indexes.keys());
    const sameGroup = name.includes('.') && match?.split('.')[0] === name.split('.')[0];
    return sameGroup || (name.length > 4 && match?.[0] === name[0]) ? match : undefined;
  }

  return {
    mark: (source, file, problems) =>
      source.replace(REFERENCE, (reference, backslash: string, name: string, offset: number) => {
        const index = indexes.get(name);
        if (index !== undefined) return `\uFDD0${backslash ? index + entries.length : index}\uFDD1`;
        const meant = backslash || reference.includes(' ') ? undefined : likelyMeant(name);
        if (meant) {
          const message = `"${name}" is not a site variable, so it stays as typed. Did you mean "{{${meant}}}"?`;
          problems.push({ file, line: lineAt(source, offset), message, kind: 'warning' });
        }
        return reference;
      }),
    fill: (text, escape = String) =>
      text.replace(MARKER, (marker, index: string) => escape(values[Number(index)] ?? marker)),
  };
}
