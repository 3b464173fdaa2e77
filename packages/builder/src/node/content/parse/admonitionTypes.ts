export const ADMONITIONS: ReadonlySet<string> = new Set([
  'note',
  'info',
  'tip',
  'warning',
  'danger',
  'caution',
  'important',
  'success',
  'secondary',
]);
