import { ANNOUNCEMENT_KEY } from './announcement.ts';
import { COLOR_MODE_KEY, colorModeChoice } from './colorMode.ts';
import { copyFormerChoices, type FormerStorageKeys } from './formerChoices.ts';
import { inlineJson } from './inlineJson.ts';
import type { SiteData } from './site.ts';
import { EARLY_TABS_ID, TAB_CHOICE_PREFIX } from './tabChoices.ts';

const HELPERS =
  'let root=document.documentElement.dataset,read=key=>{try{return localStorage.getItem(key)}catch{}};';

function applyColorMode({ colorMode }: SiteData): string {
  const stored = colorMode?.disableSwitch ? '""' : `read(${inlineJson(COLOR_MODE_KEY)})`;
  return (
    `let choice=${stored};` +
    `if(choice!="light"&&choice!="dark")choice=${inlineJson(colorModeChoice(null, colorMode))};` +
    'root.themeChoice=choice;' +
    'root.theme=choice!="system"?choice:matchMedia("(prefers-color-scheme:dark)").matches?"dark":"light";'
  );
}

function hideDismissedAnnouncement({ announcementBar: bar }: SiteData): string {
  if (!bar || bar.isCloseable === false) return '';
  return `if(read(${inlineJson(ANNOUNCEMENT_KEY)})===${inlineJson(bar.id)})root.announcementDismissed="";`;
}

// In CSS, so that the HTML stays as React expects it. Tabs that do not offer the choice stay as they are.
const SHOW_REMEMBERED_TABS =
  `try{for(let key in localStorage)if(key.startsWith(${inlineJson(TAB_CHOICE_PREFIX)})){` +
  `let id=${inlineJson(EARLY_TABS_ID)},chosen=\`[data-value="\${CSS.escape(read(key))}"]\`,` +
  `group=CSS.escape(key.slice(${TAB_CHOICE_PREFIX.length}));` +
  '(document.getElementById(id)??document.head.appendChild(Object.assign(document.createElement("style"),{id,media:"screen"})))' +
  '.append(`[data-tab-group="${group}"]:has(>${chosen}){' +
  '>[data-value]{display:none}>${chosen}{display:block}' +
  '>:first-child{[data-value]{--lectern-tab-mark:initial}${chosen}{--lectern-tab-mark:var(--lectern-color-accent)}}}`)' +
  '}}catch{}';

// In the first frame of the parsed page, so that the sidebar does not jump when React arrives. Before that frame,
// the styles may not be there yet.
const REVEAL_CURRENT_ROW =
  'document.addEventListener("readystatechange",()=>requestAnimationFrame(()=>{' +
  'let row=document.querySelector(".lectern-sidebar [aria-current]"),box=row?.closest(".lectern-sidebar");' +
  'if(row&&row.offsetTop+row.offsetHeight>box.clientHeight)box.scrollTop=row.offsetTop-box.clientHeight/2' +
  '}),{once:true});';

/** The global function that gives the navbar button last pressed, and stops watching for presses. */
export const EARLY_PRESS = 'lecternTakeEarlyPress';

const NOTE_EARLY_PRESS =
  'let pressed,note=event=>pressed=event.target.closest?.(".lectern-navbar [aria-haspopup]");' +
  'document.addEventListener("click",note,true);' +
  `globalThis.${EARLY_PRESS}=()=>{document.removeEventListener("click",note,true);delete globalThis.${EARLY_PRESS};return pressed};`;

/** The script for `<head>`, which applies the reader's stored choices before first paint. */
export function bootScript(site: SiteData, formerKeys?: FormerStorageKeys): string {
  return `{${formerKeys ? copyFormerChoices(formerKeys) : ''}${HELPERS}${applyColorMode(site)}${hideDismissedAnnouncement(site)}${SHOW_REMEMBERED_TABS}${REVEAL_CURRENT_ROW}${NOTE_EARLY_PRESS}}`;
}
