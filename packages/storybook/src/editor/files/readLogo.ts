import { nameFor } from '../../brand/fileNames.ts';

export interface LogoFile {
  name: string;
  bytes: Uint8Array;
  /** Width over height. */
  ratio: number;
  /** What was done to the file, as a sentence. */
  change?: string;
}

/** The navbar shows a logo 28 px high, so this is sharp on any screen. */
const MAX_HEIGHT = 128;
const MAX_SVG_BYTES = 2_000_000;
const NOT_A_PICTURE = 'It is not an SVG, PNG, JPEG or WebP picture that this browser can show.';

const SIGNATURES: Record<string, RegExp> = { png: /^.PNG/s, jpg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };

async function decode(bytes: Uint8Array, type = ''): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(NOT_A_PICTURE);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function parseSvg(text: string): SVGSVGElement {
  const xml = new DOMParser().parseFromString(text.trimStart(), 'image/svg+xml');
  if (xml.documentElement instanceof SVGSVGElement && !xml.querySelector('parsererror'))
    return xml.documentElement;
  // An SVG that was copied from a web page often has no namespace, which only HTML allows.
  const svg = new DOMParser().parseFromString(text, 'text/html').body.firstElementChild;
  if (svg instanceof SVGSVGElement && text.includes('</svg>')) return svg;
  throw new Error('Its SVG is cut short or not well formed.');
}

/** No script runs in an `<img>`, but one would on the site, for a reader who opens the file itself. */
function removeScripts(svg: SVGSVGElement): boolean {
  const elements = [...svg.querySelectorAll('script, iframe, embed, object')];
  for (const element of elements) element.remove();
  const attributes = [svg, ...svg.querySelectorAll('*')]
    .flatMap((element) => [...element.attributes])
    .filter(
      ({ localName, value }) => /^on/i.test(localName) || /javascript:/i.test(value.replace(/\s/g, '')),
    );
  for (const attribute of attributes) attribute.ownerElement?.removeAttributeNode(attribute);
  return elements.length + attributes.length > 0;
}

async function readSvg(given: string, original: Uint8Array): Promise<LogoFile> {
  if (original.length > MAX_SVG_BYTES)
    throw new Error('An SVG logo may have 2 MB at most. Simplify it, or use a PNG.');
  const svg = parseSvg(new TextDecoder().decode(original));
  const hadScripts = removeScripts(svg);
  const bytes = new TextEncoder().encode(new XMLSerializer().serializeToString(svg));
  const image = await decode(bytes, 'image/svg+xml');
  return {
    name: nameFor(given, bytes, 'svg'),
    bytes,
    ratio: image.naturalWidth / image.naturalHeight,
    change: hadScripts ? 'Its scripts were removed.' : undefined,
  };
}

async function scaledPng(image: HTMLImageElement, height: number): Promise<Uint8Array> {
  const width = Math.max(1, Math.round((image.naturalWidth / image.naturalHeight) * height));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error(NOT_A_PICTURE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Makes a picture fit to be a site's logo. Its content decides its type, whatever its name says. */
export async function readLogo(given: string, original: Uint8Array): Promise<LogoFile> {
  const start = String.fromCharCode(...original.subarray(0, 12));
  const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  const text = new TextDecoder().decode(original.subarray(0, 100_000));
  if (/^\s*</.test(text) && /<(\w+:)?svg[\s>]/.test(text)) return readSvg(given, original);

  const image = await decode(original);
  const ratio = image.naturalWidth / image.naturalHeight;
  const isTooLarge = image.naturalHeight > MAX_HEIGHT;
  if (extension && !isTooLarge) return { name: nameFor(given, original, extension), bytes: original, ratio };
  const bytes = await scaledPng(image, Math.min(image.naturalHeight, MAX_HEIGHT));
  const change = isTooLarge
    ? `It was scaled down to ${MAX_HEIGHT} px high, so that pages load quickly.`
    : undefined;
  return { name: nameFor(given, bytes, 'png'), bytes, ratio, change };
}
