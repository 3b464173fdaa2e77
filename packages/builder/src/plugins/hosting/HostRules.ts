import type { HeaderRules } from './headerRules.ts';
import type { RedirectLine } from './redirectRules.ts';

/** What every host is to do, whatever the form of its files. */
export interface HostRules {
  /** The base path of each locale, the default one first. */
  bases: string[];
  /** The first that matches counts. */
  redirects: RedirectLine[];
  headers: HeaderRules;
}
