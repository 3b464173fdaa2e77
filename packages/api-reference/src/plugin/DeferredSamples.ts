import { shortHash } from './shortHash.ts';

/** The samples that an API's pages leave out, as a file for each operation that the browser fetches. */
export class DeferredSamples {
  private readonly files = new Map<string, string>();
  private readonly folder: string;

  constructor(route: string) {
    this.folder = `${route}sample-code/`;
  }

  get outputs(): string {
    return `${this.folder}*.json`;
  }

  /** Gives the file's path. `name` stays the same when the samples change, so that an open page still finds them. */
  add(name: string, linesByLanguage: Record<string, string[]>): string {
    const path = `${this.folder}${shortHash(name)}.json`;
    this.files.set(path, JSON.stringify(linesByLanguage));
    return path;
  }

  published(): Record<string, string> {
    return Object.fromEntries(this.files);
  }
}
