import translations from '@generated/codeTranslations';
import { interpolate, type Values } from './interpolate.ts';

export const translate = ({ id, message }: { id?: string; message?: string }, values?: Values) =>
  interpolate(translations[id ?? message ?? ''] ?? message ?? id ?? '', values);

export const Translate = ({ id, children, values }: { id?: string; children?: string; values?: Values }) =>
  translate({ id, message: children }, values);
