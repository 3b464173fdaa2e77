/** The front page has styles of its own, so that it can be read even when the change has broken the site's. */
export const REPORT_STYLES = `
:root {
  color-scheme: light dark;
  --canvas: #fff; --surface: #f7f8fa; --fill: #eef0f4; --border: #e2e5eb; --control: #828a9a;
  --heading: #11141c; --text: #333a48; --muted: #5b6475; --accent: #2450d6;
  --good: #126e45; --good-soft: #dff5e8; --bad: #b8232f; --bad-soft: #fdeaea; --warn: #8a5200; --warn-soft: #fff6e3;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --canvas: #0e1015; --surface: #151820; --fill: #222733; --border: #282d3a; --control: #6d768a;
    --heading: #f3f5f9; --text: #c8cdd8; --muted: #98a1b3; --accent: #8fb0ff;
    --good: #62d39b; --good-soft: #123024; --bad: #ff949a; --bad-soft: #391b20; --warn: #f0bb5e; --warn-soft: #2a2112;
  }
}
* { box-sizing: border-box; margin: 0; }
[hidden] { display: none !important; }
body { background: var(--canvas); color: var(--text); font: 0.9375rem/1.6 Site, system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 62rem; margin: auto; padding: 4rem 1.5rem 6rem; }
h1, h2, h3 { color: var(--heading); font-weight: 600; }
h1 { font-size: 2.25rem; line-height: 1.15; letter-spacing: -0.02em; }
h2 { margin-top: 3.5rem; font-size: 1.375rem; line-height: 1.35; letter-spacing: -0.015em; scroll-margin: 1.5rem; }
h3 { font-size: 1rem; }
ul, ol { padding: 0; list-style: none; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
code, pre, .code { font: 0.8125rem/1.7 var(--mono); }
kbd { padding: 0 0.35em; border: 1px solid var(--control); border-radius: 4px; font: 0.8125rem var(--mono); }
ins, del { padding: 0.1em 0.15em; border-radius: 3px; box-decoration-break: clone; -webkit-box-decoration-break: clone; }
ins { background: var(--good-soft); color: var(--good); text-decoration: underline 1px; text-decoration-color: color-mix(in srgb, currentColor 35%, transparent); text-underline-offset: 0.25em; }
del { background: var(--bad-soft); color: var(--bad); }
del:has(+ ins) { margin-inline-end: 0.2em; }
.muted, .route, .intro, .lead, .site { color: var(--muted); font-weight: 400; }
.route { margin-inline-start: 0.35rem; }
.name { color: var(--heading); font-weight: 600; }
.unseen { position: absolute; clip-path: inset(50%); }
.site { margin-bottom: 0.5rem; font-weight: 500; }
.lead { margin-top: 0.75rem; font-size: 1.0625rem; }
.lead code { color: var(--heading); font-size: 0.9em; }
.intro { margin-top: 0.25rem; max-width: 48rem; }
.notice { margin-top: 1rem; padding: 0.75rem 1rem; border-radius: 10px; background: var(--warn-soft); color: var(--warn); }
.bad { background: var(--bad-soft); color: var(--bad); }
.good { background: var(--good-soft); color: var(--good); }
.plain { background: var(--fill); color: var(--heading); }
nav ul { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: 1.5rem; }
nav a { display: block; padding: 0.5rem 0.875rem; border-radius: 8px; font-weight: 500; text-decoration: none; }
nav a:hover { text-decoration: underline; }
.badge { margin-inline-end: 0.25rem; padding: 0.125rem 0.5rem; border-radius: 4px; font-size: 0.75rem; font-weight: 600; white-space: nowrap; }

.card { margin-top: 1rem; border: 1px solid var(--border); border-radius: 10px; overflow: clip; scroll-margin: 6rem; }
.card > * + :not(.pictures), .rows li + li, .edits > li + li, details .rows { border-top: 1px solid var(--border); }
.card-head { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5rem 1rem; background: var(--surface); }
.card-head > .muted { font-size: 0.8125rem; }
.card-head, .body, .edits > li, .outline, .paste, .pictures { padding: 0.75rem 1rem; }
.rows li, .label, summary { padding: 0.5rem 1rem; }
.label { background: var(--surface); color: var(--muted); font-size: 0.8125rem; }
summary { color: var(--muted); font-size: 0.875rem; cursor: pointer; }
summary:hover { color: var(--heading); }
summary:focus-visible, pre:focus-visible, .frame a:focus-visible { outline-offset: -2px; }
section > details > summary { margin-top: 1rem; border: 1px solid var(--border); border-radius: 10px; font-size: inherit; }
li summary { padding: 0.25rem 0 0; }
.operations { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin-top: 0.25rem; color: var(--muted); }
.edits > li { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: 0.25rem 1.5rem; align-items: baseline; }
.edits > li > :not(.where) { grid-column: 2; }
.where { color: var(--muted); font-size: 0.8125rem; text-decoration-color: var(--control); }
.where:hover { color: var(--accent); }
.excerpt:not(.code) p + p { margin-top: 0.375rem; }
.excerpt img { max-width: min(16rem, 100%); max-height: 10rem; min-width: 2rem; border: 2px solid; border-radius: 4px; vertical-align: middle; }
.code { padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--surface); white-space: pre-wrap; }
.note { color: var(--warn); font-size: 0.8125rem; }
.outline li { padding-inline-start: calc(var(--depth) * 1.25rem); line-height: 1.9; }
.paste { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.5rem 1rem; align-items: center; background: var(--surface); }
.paste p { color: var(--muted); font-size: 0.875rem; }
.paste pre { grid-column: 1 / -1; max-height: 22rem; overflow: auto; color: var(--heading); }
button { min-width: 5rem; height: 2rem; border: 1px solid var(--control); border-radius: 6px; background: var(--canvas); color: var(--heading); font: inherit; font-size: 0.875rem; cursor: pointer; }
.variable { display: inline-block; min-width: 15rem; }
.value i { display: inline-block; width: 1.25rem; height: 1.25rem; margin-inline-end: 0.4rem; border: 1px solid var(--border); border-radius: 5px; vertical-align: -0.3rem; }

.choices { display: flex; padding: 2px; border-radius: 8px; background: var(--fill); font-size: 0.8125rem; font-weight: 500; }
.choices label { position: relative; padding: 0.2rem 0.75rem; border-radius: 6px; color: var(--muted); cursor: pointer; }
.choices input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: inherit; }
.choices label:has(:checked) { background: var(--canvas); color: var(--heading); box-shadow: 0 0 0 1px var(--control); }
.choices label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
.pictures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.75rem; border-top: 1px solid var(--border); }
figcaption { margin-bottom: 0.25rem; color: var(--muted); font-size: 0.8125rem; }
.frame { min-height: 4rem; max-height: 15rem; overflow-y: auto; scrollbar-width: thin; border: 1px solid var(--border); border-radius: 6px; }
.narrow .frame { max-height: 26rem; }
.frame :is(a, img) { display: block; max-width: 100%; }

@media (max-width: 40rem) {
  main { padding: 2rem 1rem 4rem; }
  h1 { font-size: 1.875rem; }
  .edits > li { display: block; }
  .edits > li > * + * { margin-top: 0.25rem; }
  .route { display: block; margin: 0; }
  .pictures:not(.narrow) { grid-template-columns: minmax(0, 1fr); }
  .narrow .frame { max-height: 15rem; }
  .choices label { padding-block: 0.6rem; }
}
@media (hover: none) { .keys { display: none; } }
`;
