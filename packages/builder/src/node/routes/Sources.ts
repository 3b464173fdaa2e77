import { isDeepStrictEqual } from 'node:util';
import { readSource, type Source } from '../content/readSource.ts';
import { summarize } from '../content/summary.ts';
import type { Variables } from '../model/configParts.ts';
import { createVariableTable, type VariableTable } from '../model/variables.ts';

/** Reads each Markdown file once. The dev server keeps it between edits. */
export class Sources {
  readonly variables: VariableTable;
  private readonly known = new Map<string, Source>();

  constructor(variables: Variables) {
    this.variables = createVariableTable(variables);
  }

  read(file: string): Source {
    const source = this.known.get(file) ?? readSource(file, this.variables);
    this.known.set(file, source);
    return source;
  }

  /** A file that has been read already. */
  find(file: string): Source | undefined {
    return this.known.get(file);
  }

  /** A translation keeps the route, place and tags of its original, unless it states its own. */
  readTranslation(file: string, original: string): Source {
    const translation = this.read(file);
    if (file === original) return translation;
    const { id, slug, tags, draft, unlisted, sidebar_position } = this.read(original).frontMatter;
    return {
      ...translation,
      frontMatter: { id, slug, tags, draft, unlisted, sidebar_position, ...translation.frontMatter },
    };
  }

  forget(file: string): void {
    this.known.delete(file);
  }

  /** Reads an edited page again, if the edit affects no other page. Returns whether it did. */
  applyBodyEdit(file: string): boolean {
    const source = this.known.get(file);
    if (!source) return false;
    const edited = readSource(file, this.variables);
    if (!isDeepStrictEqual(this.outlineOf(edited), this.outlineOf(source))) return false;
    Object.assign(source, edited);
    return true;
  }

  /** All that routes, sidebars and cards take from a page. */
  private outlineOf({ rawFrontMatter, body, problems }: Source) {
    return [rawFrontMatter, summarize(body, this.variables), problems];
  }
}
