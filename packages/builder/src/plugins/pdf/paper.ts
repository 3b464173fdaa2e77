/** In millimetres. */
export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export const MARGINS = { top: 22, bottom: 22, side: 22 };

export type PaperName = keyof typeof PAPERS;

const toPixels = (millimetres: number) => Math.floor((millimetres / 25.4) * 96);

/** The room for text on one sheet, in CSS pixels. */
export const textArea = (paper: PaperName) => ({
  width: toPixels(PAPERS[paper].width - 2 * MARGINS.side),
  height: toPixels(PAPERS[paper].height - MARGINS.top - MARGINS.bottom),
});
