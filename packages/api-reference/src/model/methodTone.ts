import type { SidebarBadge } from '@lectern/theme/model';

const TONES = new Map<string, SidebarBadge['tone']>([
  ['GET', 'success'],
  ['QUERY', 'success'],
  ['POST', 'accent'],
  ['PUT', 'warning'],
  ['PATCH', 'special'],
  ['DELETE', 'danger'],
]);

/** The colour of a method's badge. */
export const methodTone = (method: string) => TONES.get(method.toUpperCase());
