// The visual check of the stories uses this too, with another codec.

/** Four bytes a pixel. The fourth is not compared. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Codec {
  decode(picture: Uint8Array): Bitmap | Promise<Bitmap>;
  /** As PNG. */
  encode(bitmap: Bitmap): Uint8Array | Promise<Uint8Array>;
}

/** A picture that is new has no `before`, and one that is gone no `after`. */
export interface PictureChange {
  name: string;
  before?: Uint8Array;
  after?: Uint8Array;
  difference?: Difference;
}

export interface Difference {
  /** The later picture, washed out, with every pixel that differs in magenta. */
  picture: Uint8Array;
  width: number;
  /** The first row that differs. */
  top: number;
}

/** How far a channel may drift, out of 255, through rounding at a curved edge. */
const ROUNDING = 2;
/** More drifting pixels than this are no accident: a colour has changed a little. */
const MAX_DRIFTING = 40;
const MAGENTA = [230, 0, 160];

const apart = (first = 0, second = 0) => Math.abs(first - second);

const distance = (a: Uint8Array, atA: number, b: Uint8Array, atB: number) =>
  Math.max(apart(a[atA], b[atB]), apart(a[atA + 1], b[atB + 1]), apart(a[atA + 2], b[atB + 2]));

const hasSameBytes = (first: Uint8Array, second: Uint8Array) => Buffer.compare(first, second) === 0;

function isSameBitmap(a: Bitmap, b: Bitmap): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  if (hasSameBytes(a.data, b.data)) return true;
  let drifting = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const gap = distance(a.data, at, b.data, at);
    if (gap > ROUNDING || (gap > 0 && ++drifting > MAX_DRIFTING)) return false;
  }
  return true;
}

export async function isSamePicture(codec: Codec, before: Uint8Array, after: Uint8Array): Promise<boolean> {
  return hasSameBytes(before, after) || isSameBitmap(await codec.decode(before), await codec.decode(after));
}

/** Undefined for pictures that are the same, but for rounding. */
export async function differenceOf(
  codec: Codec,
  before: Uint8Array,
  after: Uint8Array,
): Promise<Difference | undefined> {
  if (hasSameBytes(before, after)) return undefined;
  const [a, b] = [await codec.decode(before), await codec.decode(after)];
  if (isSameBitmap(a, b)) return undefined;
  const [width, height] = [Math.max(a.width, b.width), Math.max(a.height, b.height)];
  const [sharedWidth, sharedHeight] = [Math.min(a.width, b.width), Math.min(a.height, b.height)];
  const data = new Uint8Array(width * height * 4).fill(255);
  let top: number | undefined;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const [at, later] = [(y * width + x) * 4, (y * b.width + x) * 4];
      if (x < sharedWidth && y < sharedHeight && distance(a.data, (y * a.width + x) * 4, b.data, later) === 0)
        data[at] = data[at + 1] = data[at + 2] = 204 + (b.data[later + 1] ?? 0) / 5;
      else {
        data.set(MAGENTA, at);
        top ??= y;
      }
    }
  return { picture: await codec.encode({ width, height, data }), width, top: top ?? 0 };
}
