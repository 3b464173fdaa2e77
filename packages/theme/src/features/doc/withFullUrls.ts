/** An escaped character, code, or a link's target up to its title or its first escaped character. */
const PIECE = /\\.|(`+)[^]*?\1|\]\(([/#][^)\s\\]*)/g;

/** Markdown whose links still work when it is pasted elsewhere. */
export const withFullUrls = (markdown: string, pageUrl: string) =>
  markdown.replace(PIECE, (piece, _fence, target?: string) =>
    target && URL.canParse(target, pageUrl) ? `](${new URL(target, pageUrl).href}` : piece,
  );
