import { InputError, type Problem } from '../model/problem.ts';

export interface Fault extends Problem {
  /** The ids of the page modules that need the faulty code. */
  modules: string[];
  /** Whether every page needs it, as it does a client script or the site's styles. */
  isInShell?: boolean;
}

/** The faults in a site's code, and what each one stops. */
export class BundleError extends InputError {
  readonly faults: Fault[];

  constructor(faults: Fault[]) {
    super(faults.map(({ modules: _modules, isInShell: _isInShell, ...problem }) => problem));
    this.faults = faults;
  }
}
