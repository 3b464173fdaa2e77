import { inlineJson } from './inlineJson.ts';
import { formatLabel } from './labels/index.ts';

const BANNER_STYLE =
  'margin:0;padding:16px 24px;border-bottom:1px solid #8a5200;background:#fff6e3;color:#11141c;font:16px/1.5 system-ui,sans-serif';

/**
 * A script for `<head>`, before any asset. When an asset fails and the page finds itself under
 * another base than it was built for, it says so in a banner that needs no other file. The page's route is
 * in the script's `data-route`, so that its text, and its hash in a policy, is the same on every page.
 * @internal
 */
export function baseUrlScript(base: string, label: string): string {
  return (
    '{let{route}=document.currentScript.dataset;' +
    'addEventListener("error",function check({target}){' +
    'if(!target.matches?.("script,link"))return;' +
    'removeEventListener("error",check,true);' +
    `let path=decodeURI(location.pathname).replace(/(\\/index)?(\\.html)?\\/?$/,"/"),` +
    'actual=path.slice(0,-route.length)+"/",banner=document.createElement("p"),' +
    'show=()=>document.body.prepend(banner);' +
    `if(!path.endsWith(route)||actual==${inlineJson(base)})return;` +
    `banner.role="alert";banner.style=${inlineJson(BANNER_STYLE)};` +
    `banner.textContent=${inlineJson(formatLabel(label, { base }))}.split("{actual}").join(actual);` +
    'document.body?show():addEventListener("DOMContentLoaded",show)' +
    '},true)}'
  );
}
