import type { OutlineItem } from './contents.ts';

interface Destination {
  /** Counted from 1. */
  page: number;
  /** As the file has it: a page's object, and a place on it. */
  written: string;
}

/** UTF-16, which is how a PDF has text in any script. */
const pdfText = (text: string) => `<FEFF${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;

const referenceIn = (dictionary: string, key: string) =>
  Number(new RegExp(`/${key} (\\d+) 0 R`).exec(dictionary)?.[1]);

/**
 * A PDF as Chromium writes it, with one plain table of its objects. That is the only kind that this reads.
 * It is needed because Chromium has no API that gives an element's page number, or that nests bookmarks.
 */
export class ChromiumPdf {
  readonly pageCount: number;
  private readonly bytes: Buffer;
  private readonly tableOffset: number;
  private readonly offsets: number[];
  private readonly trailer: string;
  private readonly destinations = new Map<string, Destination>();

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.tableOffset = Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(bytes.subarray(-64).toString())?.[1]);
    const [table = '', trailer] = bytes.toString('latin1', this.tableOffset).split('trailer');
    if (!/^xref\s+0 \d+\s/.test(table) || !trailer)
      throw new Error('The browser wrote a kind of PDF that Lectern cannot read.');
    this.trailer = trailer;
    this.offsets = [...table.matchAll(/^(\d{10}) \d{5} [nf]/gm)].map(([, offset]) => Number(offset));

    const catalog = this.object(referenceIn(trailer, 'Root'));
    const pages = new Map(this.pagesBelow(referenceIn(catalog, 'Pages')).map((id, at) => [id, at + 1]));
    this.pageCount = pages.size;
    const named = this.object(referenceIn(catalog, 'Dests'));
    for (const [, name = '', written = '', id] of named.matchAll(/\/([^\s/]+) (\[(\d+) 0 R[^\]]*\])/g))
      this.destinations.set(name, { page: pages.get(Number(id)) ?? 0, written });
  }

  /** The page that the element with this id starts on, if a link leads to it. */
  readonly pageOf = (id: string): number | undefined => this.destinations.get(id)?.page;

  /** The file with these bookmarks. They are appended as an update, so all that is there stays in its place. */
  withBookmarks(bookmarks: OutlineItem[], direction: 'ltr' | 'rtl'): Buffer {
    const objects = new Map<number, string>();
    let size = this.offsets.length;

    /** Writes the bookmarks below `parent`, and gives the keys that point at them. */
    const addItems = (all: OutlineItem[], parent: number, isOpen: boolean): string => {
      const items = all.filter(({ target }) => this.destinations.has(target));
      if (items.length === 0) return '';
      const [first, last] = [size, size + items.length - 1];
      size += items.length;
      for (const [index, { label, target, items: below }] of items.entries()) {
        const id = first + index;
        const keys = [
          `/Title ${pdfText(label)} /Parent ${parent} 0 R /Dest ${this.destinations.get(target)?.written}`,
          id > first ? `/Prev ${id - 1} 0 R` : '',
          id < last ? `/Next ${id + 1} 0 R` : '',
          addItems(below, id, false),
        ];
        objects.set(id, `<<${keys.join(' ')}>>`);
      }
      return `/First ${first} 0 R /Last ${last} 0 R /Count ${isOpen ? items.length : -items.length}`;
    };

    const outline = size++;
    objects.set(outline, `<</Type /Outlines ${addItems(bookmarks, outline, true)}>>`);
    const root = referenceIn(this.trailer, 'Root');
    const catalog = this.object(root)
      .replace('<<', `<</Outlines ${outline} 0 R /PageMode /UseOutlines `)
      .replace(
        /\/ViewerPreferences\s*<</,
        (start) => start + (direction === 'rtl' ? '/Direction /R2L ' : ''),
      );
    objects.set(root, catalog);

    let body = '\n';
    let table = 'xref\n0 1\n0000000000 65535 f \n';
    for (const [id, content] of [...objects].sort(([a], [b]) => a - b)) {
      table += `${id} 1\n${String(this.bytes.length + body.length).padStart(10, '0')} 00000 n \n`;
      body += `${id} 0 obj\n${content}\nendobj\n`;
    }
    const keys = `/Size ${size} /Root ${root} 0 R /Info ${referenceIn(this.trailer, 'Info')} 0 R /Prev ${this.tableOffset}`;
    const end = `trailer\n<<${keys}>>\nstartxref\n${this.bytes.length + body.length}\n%%EOF\n`;
    return Buffer.concat([this.bytes, Buffer.from(body + table + end, 'latin1')]);
  }

  /** The text of an object that has no stream. */
  private object(id: number): string {
    const start = this.offsets[id];
    if (start === undefined) return '';
    return this.bytes
      .toString('latin1', start, this.bytes.indexOf('\nendobj', start))
      .replace(/^\d+ 0 obj\s*/, '');
  }

  private pagesBelow(id: number): number[] {
    const kids = /\/Kids \[([^\]]*)\]/.exec(this.object(id))?.[1];
    if (kids === undefined) return [id];
    return [...kids.matchAll(/(\d+) 0 R/g)].flatMap(([, kid]) => this.pagesBelow(Number(kid)));
  }
}
