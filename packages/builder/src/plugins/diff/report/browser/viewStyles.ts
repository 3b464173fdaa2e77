/** Laid over the site's own styles. It is in no layer, so it wins over the theme's. */
export const VIEW_STYLES = `
/* Tints, and not the theme's own tones: a code block may be dark on a light page, and a brand's colours are its own. */
[data-change="ins"] { --change: 26 160 90; }
[data-change="del"] { --change: 235 70 80; }
[data-change="changed"], [data-change-note] { --change: 225 150 0; }
[data-change] { background-color: rgb(var(--change) / 0.12); scroll-margin: 6rem 2rem; }
[data-change="del"], [data-change="del"] :is(code, a, button) { text-decoration: line-through rgb(235 70 80 / 0.7) 1px; }

:is(ins, del, span)[data-change] {
  color: inherit; border-radius: 3px; padding-block: 0.1em; box-decoration-break: clone; -webkit-box-decoration-break: clone;
}
:is(ins, del):not([data-change-line])[data-change] { background-color: rgb(var(--change) / 0.2); }
ins[data-change], span[data-change="changed"] { text-decoration: underline rgb(var(--change)) 2px; text-underline-offset: 0.3em; }
del[data-change]:has(+ ins[data-change]) { margin-inline-end: 0.2em; }
[data-change] img, img[data-change] { outline: 3px solid rgb(var(--change)); outline-offset: -1px; }
[data-change="del"] img { opacity: 0.65; }

[data-change]:not(ins, del, span, mark, tr, td, th, button) {
  border-radius: 2px;
  box-shadow: 0 0 0 4px rgb(var(--change) / 0.12), -7px 0 0 0 var(--lectern-color-canvas, Canvas), -10px 0 0 0 rgb(var(--change));
}
li[data-change="del"] { counter-increment: list-item 0; }
tr[data-change] > :first-child, :is(td, th)[data-change] { box-shadow: inset 3px 0 rgb(var(--change)); padding-inline-start: 0.75rem; }
:is(td, th):has(> [data-change]) { background-color: rgb(225 150 0 / 0.06); }

[data-change][data-change-line] {
  display: block; position: relative; min-height: 1lh; border: 0; border-radius: 0; text-decoration: none;
  margin-inline: -1rem calc(-1 * var(--lectern-code-end, 1rem)); padding: 0 0 0 1rem;
}
[data-change-line]::after { position: absolute; top: 0; left: 0.25rem; color: rgb(var(--change)); font-weight: 700; }
[data-change-line][data-change="ins"]::after { content: "+"; }
[data-change-line][data-change="del"]::after { content: "\\2212"; }
[data-change-line][data-change="del"] { counter-increment: none; }
[data-change-line][data-change="del"]::before { visibility: hidden; }
[data-change-line] [data-change] { color: var(--lectern-color-heading, inherit); text-decoration: none; }

[data-change-note] {
  margin-inline: 0.4em; padding: 0.1em 0.45em; border: 1px solid rgb(var(--change)); border-radius: 4px;
  color: var(--lectern-color-text, CanvasText); font: 400 0.75rem/1.6 var(--lectern-font-sans, system-ui); letter-spacing: 0; overflow-wrap: anywhere;
}
[data-change-facts] {
  max-width: 50rem; margin: 1.5rem 1rem 0; padding: 0.75rem 1rem; font-size: 0.875rem;
  border: 1px dashed var(--lectern-color-border-control, GrayText); border-radius: 10px;
}
[data-change-facts] p { margin: 0; }
[data-change-revealed] { display: block !important; position: static !important; opacity: 1 !important; }
[data-change] :is(.lectern-light-only, .lectern-dark-only) { display: inline-block !important; }
[data-change-inside]::before {
  content: "" / "Changed:"; display: inline-block; width: 0.5em; height: 0.5em; margin-inline-end: 0.45em;
  border-radius: 50%; background: rgb(225 150 0); vertical-align: 0.1em;
}
[data-change][data-change-current] { outline: 2px solid var(--lectern-color-heading, Highlight); outline-offset: 2px; }
[data-change][data-change-current]:is([data-change-line], tr) { outline-offset: -2px; }
/* They need the site's scripts. */
.lectern-copy-page, .lectern-code-copy, .lectern-announcement-bar, .lectern-skip-link, .lectern-feedback { display: none; }
body { padding-bottom: 5rem; }

#diff-bar {
  position: fixed; z-index: 1000; inset: auto 0 1rem; display: flex; align-items: center; gap: 0.25rem; box-sizing: border-box;
  width: max-content; max-width: calc(100vw - 1rem); margin: auto; padding: 0.375rem;
  border: 1px solid #3a4152; border-radius: 12px; background: #1b1f29; color: #f3f5f9; box-shadow: 0 12px 32px #11141c40;
  font: 500 0.875rem/1.25 var(--lectern-font-sans, system-ui); font-variant-numeric: tabular-nums;
}
#diff-bar :is(a, button) {
  display: flex; align-items: center; gap: 0.5rem; height: 2.25rem; padding: 0 0.75rem; border: 0; border-radius: 7px;
  background: none; color: inherit; font: inherit; text-decoration: none; cursor: pointer;
}
#diff-bar :is(a, button):hover { background: #323949; }
#diff-bar :focus-visible { outline: 2px solid #b6ccff; outline-offset: 0; }
#diff-bar a::before { content: ""; width: 0.4em; height: 0.4em; border: solid; border-width: 0 0 1.5px 1.5px; rotate: 45deg; }
#diff-bar output { padding: 0 0.875rem; border: solid #3a4152; border-width: 0 1px; color: #c8cdd8; font-weight: 400; text-align: center; }
#diff-bar[data-page="added"] output { color: #62d39b; }
#diff-bar[data-page="removed"] output { color: #ff949a; }
#diff-bar kbd { padding: 0 0.35em; border: 1px solid #6d768a; border-radius: 4px; background: none; color: #c8cdd8; font: inherit; font-size: 0.75rem; }
@media (max-width: 30rem), (hover: none) {
  #diff-bar kbd { display: none; }
  #diff-bar :is(a, button) { height: 2.75rem; padding: 0 0.5rem; }
  #diff-bar output { padding: 0 0.5rem; }
}
@media (forced-colors: active) { [data-change] { outline: 1px dashed; } }
@media print { #diff-bar { display: none; } }
`;
