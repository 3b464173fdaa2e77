import {
  closeSync,
  fstatSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
  writeSync,
  writevSync,
} from 'node:fs';
import { crc32 } from 'node:zlib';

type Entry = [offset: number, length: number, checksum: number];

const ENTRIES_PER_WRITE = 128;

/** The key is a part of it, so that a damaged index cannot lead to another entry. */
const checksumOf = (key: string, bytes: Uint8Array) => crc32(bytes, crc32(key));

/** Whatever goes wrong with a cache, the build goes on without it. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Bytes by key, on disk. New entries are appended, so a small change writes little. Each has a checksum, so what a
 * crash, a full disk or a second build at the same time has spoiled counts as missing.
 */
export class CacheFile {
  private readonly dataFile: string;
  private readonly indexFile: string;
  private readonly data: Buffer;
  private readonly known: Map<string, Entry>;
  /** Only these are kept for the next build. */
  private readonly used = new Map<string, Entry>();
  private readonly descriptor: number | undefined;
  private size: number;
  private readonly unwritten: Uint8Array[] = [];

  constructor(path: string) {
    this.dataFile = `${path}.data`;
    this.indexFile = `${path}.index`;
    this.known = attempt(() => new Map(JSON.parse(readFileSync(this.indexFile, 'utf8')))) ?? new Map();
    this.data = (this.known.size > 0 && attempt(() => readFileSync(this.dataFile))) || Buffer.alloc(0);
    const descriptor = attempt(() => openSync(this.dataFile, this.data.length > 0 ? 'a' : 'w'));
    this.descriptor = descriptor;
    this.size = descriptor === undefined ? 0 : fstatSync(descriptor).size;
  }

  get(key: string): Buffer | undefined {
    const entry = this.known.get(key);
    if (!Array.isArray(entry)) return undefined;
    const [offset, length, checksum] = entry;
    const bytes = this.data.subarray(offset, offset + length);
    if (bytes.length !== length || checksumOf(key, bytes) !== checksum) return undefined;
    this.used.set(key, entry);
    return bytes;
  }

  set(key: string, bytes: Uint8Array): void {
    this.used.set(key, [this.size, bytes.length, checksumOf(key, bytes)]);
    this.size += bytes.length;
    if (this.unwritten.push(bytes) === ENTRIES_PER_WRITE) this.flush();
  }

  /** Keeps the entries that were read or written since it was opened. */
  close(): void {
    const { descriptor } = this;
    if (descriptor === undefined) return;
    this.flush();
    attempt(() => {
      closeSync(descriptor);
      const needed = [...this.used.values()].reduce((sum, [, length]) => sum + length, 0);
      if (this.size > 1.5 * needed) this.dropUnused();
      writeFileSync(this.indexFile, JSON.stringify([...this.used]));
    });
  }

  private flush(): void {
    const [descriptor, entries] = [this.descriptor, this.unwritten.splice(0)];
    if (descriptor !== undefined) attempt(() => writevSync(descriptor, entries));
  }

  private dropUnused(): void {
    const data = readFileSync(this.dataFile);
    const descriptor = openSync(`${this.dataFile}.next`, 'w');
    let size = 0;
    for (const [key, [offset, length, checksum]] of this.used) {
      this.used.set(key, [size, length, checksum]);
      size += writeSync(descriptor, data.subarray(offset, offset + length));
    }
    closeSync(descriptor);
    renameSync(`${this.dataFile}.next`, this.dataFile);
  }
}
