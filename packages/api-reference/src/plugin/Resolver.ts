import { existsSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import type { PluginHost, Problem } from '@lectern/theme/model';
import { BaseResolver, isAbsoluteUrl, ResolveError, Source, type Document } from '@redocly/openapi-core';
import { FileError, parseFile, readText } from './parseFile.ts';

const DATA_FILE = /\.(ya?ml|json)$/i;
/** What a `$ref` leads to is published, so it may not be just any file. */
const TEXT_FILE = /\.(md|markdown|txt|xml|csv|html|sh|js|ts|py|go|rb|php|java|cs)$/i;

/** Gives the bundler the files of one description. */
export class Resolver extends BaseResolver {
  /** The text of each local file. */
  readonly texts = new Map<string, string>();
  /** Why a file could not be parsed. */
  readonly faults: Problem[] = [];
  private readonly site: PluginHost;
  private readonly entry: string;
  private readonly allowsUrls: boolean;

  constructor(site: PluginHost, entry: string, allowsUrls: boolean) {
    super();
    this.site = site;
    this.entry = entry;
    this.allowsUrls = allowsUrls;
  }

  override async loadExternalRef(target: string): Promise<Source> {
    const refuse = (reason: string) => new ResolveError(new Error(reason));
    if (isAbsoluteUrl(target)) {
      if (this.allowsUrls && /^https?:/i.test(target)) return super.loadExternalRef(target);
      throw refuse(
        `${target} is a URL. Save a copy beside the description, or set "remoteRefs: true" to fetch it over HTTP.`,
      );
    }
    const name = relative(this.site.root, target);
    this.site.watch(target);
    if (!existsSync(target) || !statSync(target).isFile())
      throw refuse(`${name} is not a file. A path starts from the file that holds it.`);
    if (target !== this.entry && !DATA_FILE.test(target) && !TEXT_FILE.test(target))
      throw refuse(`${name} is not a YAML, JSON, Markdown or text file.`);
    const text = this.noteFault(() => readText(target));
    this.texts.set(target, text);
    return new Source(target, text);
  }

  override parseDocument(source: Source): Document {
    const { absoluteRef: file, body } = source;
    const { variables } = this.site;
    const parsed =
      TEXT_FILE.test(file) && file !== this.entry
        ? variables.fill(variables.mark(body, file))
        : this.noteFault(() => parseFile(body, file, this.site));
    return { source, parsed };
  }

  private noteFault<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof FileError) this.faults.push(error.problem);
      throw error;
    }
  }
}
