import { ANNOUNCEMENT_KEY } from './announcement.ts';
import { COLOR_MODE_KEY, colorModeChoice } from './colorMode.ts';
import { literal } from './scriptLiteral.ts';
import type { SiteData } from './site.ts';

const HELPERS =
  'let root=document.documentElement.dataset,read=key=>{try{return localStorage.getItem(key)}catch{}};';

function applyColorMode({ colorMode }: SiteData): string {
  const stored = colorMode?.disableSwitch ? '""' : `read(${literal(COLOR_MODE_KEY)})`;
  return (
    `let choice=${stored};` +
    `if(choice!="light"&&choice!="dark")choice=${literal(colorModeChoice(null, colorMode))};` +
    'root.themeChoice=choice;' +
    'root.theme=choice!="system"?choice:matchMedia("(prefers-color-scheme:dark)").matches?"dark":"light";'
  );
}

function hideDismissedAnnouncement({ announcementBar: bar }: SiteData): string {
  if (!bar || bar.isCloseable === false) return '';
  return `if(read(${literal(ANNOUNCEMENT_KEY)})===${literal(bar.id)})root.announcementDismissed="";`;
}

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
export function bootScript(site: SiteData): string {
  return `{${HELPERS}${applyColorMode(site)}${hideDismissedAnnouncement(site)}${REVEAL_CURRENT_ROW}${NOTE_EARLY_PRESS}}`;
}
