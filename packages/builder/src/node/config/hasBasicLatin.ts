/** Whether a font's file has the letters of English. One that states no range is for all text. */
export const hasBasicLatin = ({ unicodeRange }: { unicodeRange?: string }) =>
  !unicodeRange || /U\+0+-0*FF\b/i.test(unicodeRange);
