/** An escaped character, code, or the target of a link within the site. */
const PIECE = /\\.|(`+)[^]*?\1|\]\(([/#][^)]*)/g;

/** Markdown whose links still work when it is pasted elsewhere. */
export const withFullUrls = (markdown: string, pageUrl: string) =>
  markdown.replace(PIECE, (piece, _fence, target?: string) =>
    target && URL.canParse(target, pageUrl) ? `](${new URL(target, pageUrl).href}` : piece,
  );
