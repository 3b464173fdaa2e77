import type { Palette } from '@lectern/theme/design';
import type { Node } from '@takumi-rs/core';
import type { SiteLocale } from '../../toolkit.ts';
import type { Words } from './FontStack.ts';

export const [WIDTH, HEIGHT] = [1200, 630];
const [MARGIN, HEADER, BAR] = [72, 56, 14];
const COLUMN = WIDTH - 2 * MARGIN;
/** The room below the header. */
const BODY = HEIGHT - BAR - 2 * MARGIN - HEADER - 24;
const [SECTION, LEAD_LINE, LEAD_GAP] = [54, 40, 20];
const TITLE_SIZES = [84, 72, 62, 54, 46];
const TITLE_LEADING = 1.16;

type Style = NonNullable<Node['style']>;

export interface Logo {
  /** Names the content. */
  id: string;
  bytes: Uint8Array;
  aspect: number;
}

/** What all the pictures of a locale share. */
export interface Look {
  colors: Palette;
  /** The corner radius of the site's blocks, in px. */
  radius: number;
  locale: SiteLocale;
  logo?: Logo;
}

export interface Card {
  look: Look;
  direction: 'ltr' | 'rtl';
  title: Words;
  section?: Words;
  lead?: Words;
  siteName?: Words;
}

/** The height of a text, and the width of its longest line. */
export type Measure = (node: Node) => Promise<{ width: number; height: number }>;

const box = (style: Style, ...children: (Node | undefined)[]): Node => ({
  type: 'container',
  style: { display: 'flex', ...style },
  children: children.filter((child) => child !== undefined),
});

const text = ({ text: content, faces, weight }: Words, style: Style): Node => ({
  type: 'text',
  text: content,
  style: {
    display: 'block',
    fontFamily: faces.map(({ loaded }) => loaded.id).join(', '),
    fontWeight: weight,
    fontSynthesis: 'none',
    ...style,
  },
});

const cutAfter = (lines: number): Style => ({
  lineClamp: lines,
  textOverflow: 'ellipsis',
  overflowWrap: 'anywhere',
});

/** The largest size that fits with no word broken. The description is shortened before the title gets small. */
async function fitTitle({ title, section, lead, look, direction }: Card, measure: Measure) {
  const room = BODY - (section ? SECTION : 0);
  // Joined scripts come apart when their letters are moved.
  const isTight = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\P{L}]*$/u.test(title.text);
  const titleAt = (fontSize: number, more: Style) =>
    text(title, {
      width: COLUMN,
      direction,
      color: look.colors.heading,
      fontSize,
      lineHeight: TITLE_LEADING,
      letterSpacing: isTight ? fontSize * -0.025 : 0,
      ...more,
    });
  for (const [index, size] of TITLE_SIZES.entries()) {
    const { width, height } = await measure(titleAt(size, {}));
    const leadLines = Math.min(2, Math.floor((room - height - LEAD_GAP) / LEAD_LINE));
    if (width <= COLUMN && height <= room && (!lead || leadLines === 2 || index >= 2))
      return { node: titleAt(size, { textWrap: 'balance' }), leadLines };
  }
  const smallest = Math.min(...TITLE_SIZES);
  return { node: titleAt(smallest, cutAfter(Math.floor(room / (smallest * TITLE_LEADING)))), leadLines: 0 };
}

export const logoNode = ({ id, aspect }: Logo): Node => ({
  type: 'image',
  src: id,
  style: {
    width: Math.min(HEADER * aspect, COLUMN / 2),
    height: HEADER,
    flexShrink: 0,
    objectFit: 'contain',
  },
});

/** Squares in the far corner, as round as the site's own blocks. */
function ornament({ look: { colors, radius }, direction }: Card): Node[] {
  const square = (size: number, opacity: number) =>
    box({
      position: 'absolute',
      top: -size / 2,
      left: (direction === 'rtl' ? 0 : WIDTH) - size / 2,
      width: size,
      height: size,
      borderRadius: (size / 100) * Math.min(radius, 24) * 1.5,
      backgroundColor: `color-mix(in srgb, ${colors.accentSoft} ${opacity}%, ${colors.canvas})`,
    });
  return [square(760, 35), square(540, 70), square(320, 100)];
}

/** A card, as the tree that Takumi draws. */
export async function layOut(card: Card, measure: Measure): Promise<Node> {
  const { look, direction, section, lead, siteName } = card;
  const { colors, logo } = look;
  const { node: title, leadLines } = await fitTitle(card, measure);
  const header = box(
    { height: HEADER, alignItems: 'center', gap: 18 },
    logo && logoNode(logo),
    siteName && text(siteName, { minWidth: 0, fontSize: 34, color: colors.heading, ...cutAfter(1) }),
  );
  const body = box(
    { flexDirection: 'column' },
    section &&
      text(section, {
        height: SECTION,
        fontSize: 32,
        lineHeight: '42px',
        color: colors.accent,
        ...cutAfter(1),
      }),
    title,
    lead && leadLines > 0
      ? text(lead, {
          marginTop: LEAD_GAP,
          textWrap: 'pretty',
          fontSize: 30,
          lineHeight: `${LEAD_LINE}px`,
          color: colors.muted,
          ...cutAfter(leadLines),
        })
      : undefined,
  );
  const whole = { position: 'absolute', top: 0, left: 0, width: WIDTH } as const;
  return box(
    { position: 'relative', width: WIDTH, height: HEIGHT, backgroundColor: colors.canvas },
    ...ornament(card),
    box({ ...whole, top: HEIGHT - BAR, height: BAR, backgroundColor: colors.accent }),
    box(
      {
        ...whole,
        height: HEIGHT - BAR,
        padding: MARGIN,
        direction,
        flexDirection: 'column',
        justifyContent: 'space-between',
      },
      header,
      body,
    ),
  );
}
