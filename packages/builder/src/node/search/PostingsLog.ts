/** Postings in the order that they are found. One typed array spares the collector an array for every term. */
export class PostingsLog {
  /** A term's number, then its posting. */
  private entries = new Int32Array(1024);
  private length = 0;

  add(term: number, posting: number): void {
    if (this.length === this.entries.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.length++] = term;
    this.entries[this.length++] = posting;
  }

  /** Sorts them by term, given how many each has. The result gives one term's. */
  grouped(counts: number[]): (term: number) => Int32Array {
    let total = 0;
    const next = Int32Array.from(counts, (count) => (total += count) - count);
    const postings = new Int32Array(total);
    for (let at = 0; at < this.length; at += 2) {
      const term = this.entries[at] ?? 0;
      const place = next[term] ?? 0;
      postings[place] = this.entries[at + 1] ?? 0;
      next[term] = place + 1;
    }
    return (term) => postings.subarray(next[term - 1] ?? 0, next[term]);
  }
}
