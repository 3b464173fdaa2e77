import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { PageTerms } from './collectTerms.ts';

const CHECKSUM_BYTES = 4;

function read(file: string): Map<string, PageTerms> | undefined {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(CHECKSUM_BYTES);
    return bytes.readUInt32LE() === crc32(body) ? deserialize(body) : undefined;
  } catch {
    return undefined;
  }
}

/** The terms of each page in the last build. Finding them is two thirds of the work of indexing. */
export class KnownTerms {
  private readonly file: string;
  private readonly known: Map<string, PageTerms> | undefined;
  private readonly used = new Map<string, PageTerms>();

  constructor(file: string) {
    this.file = file;
    this.known = read(file);
  }

  /** `inputs` must hold all that `collect` reads. */
  termsOf(inputs: unknown, collect: () => PageTerms): PageTerms {
    const key = hash('sha256', JSON.stringify(inputs), 'base64');
    const terms = this.known?.get(key) ?? collect();
    this.used.set(key, terms);
    return terms;
  }

  save(): void {
    const body = serialize(this.used);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(body));
    try {
      writeFileSync(this.file, checksum);
      writeFileSync(this.file, body, { flag: 'a' });
    } catch {
      // The next build then works without this cache.
    }
  }
}
