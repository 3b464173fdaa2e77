import { existsSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import type { Json, ParsedFile, PluginHost, Problem, TextFile } from '@lectern/theme/model';
import { BaseResolver, isAbsoluteUrl, ResolveError, Source, type Document } from '@redocly/openapi-core';
import { keepSpelling, takeSpellings, type Spellings } from '../model/spellings.ts';
import { READ_OPTIONS } from './readOptions.ts';

const DATA_FILE = /\.(ya?ml|json)$/i;
/** What a `$ref` leads to is published, so it may not be just any file. */
const TEXT_FILE = /\.(md|markdown|txt|xml|csv|html|sh|js|ts|py|go|rb|php|java|cs)$/i;

/** Gives the bundler the files of one description. */
export class Resolver extends BaseResolver {
  /** Each local file. */
  readonly localFiles = new Map<string, TextFile>();
  /** Each YAML or JSON file. */
  readonly parsedFiles = new Map<string, ParsedFile>();
  readonly spellings: Spellings = new WeakMap();
  /** Why a file could not be parsed. */
  readonly problems: Problem[] = [];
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
        `${target} is a URL. Save a copy next to the description, or set "remoteRefs: true" to fetch it over HTTP.`,
      );
    }
    const name = relative(this.site.root, target);
    this.site.watch(target);
    if (!existsSync(target) || !statSync(target).isFile())
      throw refuse(`${name} is not a file. The path is relative to the file that contains the "$ref".`);
    if (target !== this.entry && !DATA_FILE.test(target) && !TEXT_FILE.test(target))
      throw refuse(`${name} is not a YAML, JSON, Markdown or text file.`);
    const read = this.noteProblems(() => this.site.readText(target, READ_OPTIONS));
    this.localFiles.set(target, read);
    return new Source(target, read.text);
  }

  override parseDocument(source: Source): Document {
    const { absoluteRef: file, body } = source;
    const { variables } = this.site;
    const parsed =
      TEXT_FILE.test(file) && file !== this.entry
        ? variables.fill(variables.mark(body, file))
        : this.noteProblems(() => this.readData(file, body));
    return { source, parsed };
  }

  private readData(file: string, text: string): Json | undefined {
    const read = this.site.readData(
      { file, text },
      {
        ...READ_OPTIONS,
        respelled: keepSpelling,
        onRepeatedKey: (key, place) =>
          this.site.report({
            ...(isAbsoluteUrl(file) ? { file: this.entry, line: 1 } : place),
            kind: 'warning',
            message: `The key "${key}" is in this object twice, and the earlier value is lost. Merge the two.`,
          }),
      },
    );
    this.parsedFiles.set(file, read);
    return takeSpellings(read.value, this.spellings);
  }

  private noteProblems<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      this.problems.push(...this.site.problemsOf(error));
      throw error;
    }
  }
}
