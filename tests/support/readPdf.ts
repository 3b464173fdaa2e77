import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';

/** A PDF as PDF.js reads it. Sheets are counted from 1, and sizes are in points. */
export async function readPdf(file) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file)));
  async function sheetOf(dest) {
    const [page] = typeof dest === 'string' ? await pdf.getDestination(dest) : dest;
    return (await pdf.getPageIndex(page)) + 1;
  }

  async function readSheet(number) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const heights = [...new Set(items.map(({ transform }) => Math.round(transform[5])))].sort(
      (a, b) => b - a,
    );
    const lines = heights.map((height) =>
      items
        .filter(({ transform }) => Math.round(transform[5]) === height)
        .sort((a, b) => a.transform[4] - b.transform[4])
        .map(({ str }) => str)
        .join('')
        .replace(/\s/g, ''),
    );
    const links = await Promise.all(
      (await page.getAnnotations()).map(({ url, dest }) => url ?? sheetOf(dest)),
    );
    const [, , width, height] = page.view.map(Math.round);
    const rightEdge = Math.max(...items.map((item) => item.transform[4] + item.width));
    /** Spaces are left out, since a PDF has gaps in their place. */
    const text = items.map(({ str }) => str.replace(/\s/g, '')).join('');
    return { number, text, lines, links, width, height, rightEdge };
  }

  const readMarks = (marks) =>
    Promise.all(
      marks.map(async ({ title, dest, items }) => ({
        title,
        sheet: await sheetOf(dest),
        items: await readMarks(items),
      })),
    );
  return {
    sheets: await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => readSheet(index + 1))),
    bookmarks: await readMarks((await pdf.getOutline()) ?? []),
  };
}
