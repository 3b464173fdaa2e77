import { createHash } from 'node:crypto';
import type { PictureChange } from '../pixels/comparePictures.ts';
import { markup, type Content } from './html.ts';
import { card } from './shell.ts';

export type FileWriter = (path: string, content: Uint8Array) => void;

export const PICTURES_INTRO = 'Magenta marks the pixels that differ. Open a picture to see it at full size.';

// Not the toolkit's `contentHash`, for the reason given in html.ts.
const shortHash = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

const isWebp = (picture: Uint8Array) => Buffer.from(picture.subarray(8, 12)).toString() === 'WEBP';

function figure(caption: string, subject: string, picture: Uint8Array | undefined, write: FileWriter) {
  if (!picture) return undefined;
  const path = `pictures/${shortHash(picture)}.${isWebp(picture) ? 'webp' : 'png'}`;
  write(path, picture);
  return markup`<figure><figcaption>${caption}</figcaption><div class="frame"><a href="${path}"><img src="${path}" alt="${caption}: ${subject}" loading="lazy"></a></div></figure>`;
}

/** One page or story before and after, with a choice of the views that differ, such as light and dark. */
export function pictureCard(subject: string, title: Content, changes: PictureChange[], write: FileWriter) {
  const choices = changes.map(
    ({ name }, index) =>
      markup`<label><input type="radio" name="${shortHash(subject)}" value="${index}"${index === 0 && markup` checked`}>${name}</label>`,
  );
  const views = changes.map(({ name, before, after, difference }, index) => {
    const figures = Object.entries({
      [after ? 'Before' : 'Removed']: before,
      [before ? 'After' : 'New']: after,
      Difference: difference?.picture,
    }).map(([caption, picture]) => figure(caption, `${subject}, ${name}`, picture, write));
    const { top = 0, width = 1000 } = difference ?? {};
    return markup`<div class="pictures${width < 600 && ' narrow'}" data-top="${top}"${index > 0 && markup` hidden`}>${figures}</div>`;
  });
  return card(
    title,
    markup`<div class="choices" role="radiogroup" aria-label="View of ${subject}">${choices}</div>`,
    views,
  );
}
