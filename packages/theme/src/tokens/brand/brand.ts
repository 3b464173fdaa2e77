import type { Mode, ModeColor } from '../color.ts';
import type { Palette } from '../palette.ts';
import type { scales } from '../scales.ts';

export type PresetName = 'classic' | 'paper' | 'terminal' | 'bloom';
export type GrayName = 'slate' | 'neutral' | 'stone' | 'sage' | 'mauve';
export type FontName = 'inter' | 'geist-mono' | 'system' | 'system-serif' | 'system-rounded' | 'system-mono';
export type FontRole = 'text' | 'heading' | 'code';
export type FontCategory = 'sans-serif' | 'serif' | 'monospace';
export type StatusName = 'info' | 'success' | 'warning' | 'danger' | 'special';
export type SyntaxName = 'keyword' | 'string' | 'number' | 'function' | 'comment';
export type Radii = Record<keyof typeof scales.radius, number>;

/** A font's measurements, in em. */
export interface FontMetrics {
  ascent: number;
  descent: number;
  lineGap: number;
  /** The mean width of a character in English text, at the regular weight and at that of headings. */
  width: number;
  boldWidth: number;
}

/** One file of a font. */
export interface FontFile {
  url: string;
  /** The lightest and the heaviest weight that it has. They are equal unless the font is variable. */
  weights: [number, number];
  isItalic?: boolean;
  /** The characters that it has, as in CSS. */
  unicodeRange?: string;
}

/** A font that the site serves itself. */
export interface CustomFont {
  family: string;
  category: FontCategory;
  files: FontFile[];
  /** With these, a local font is scaled to stand in while the files load. */
  metrics?: FontMetrics;
}

export interface CodeColors extends Partial<Record<SyntaxName | 'text', ModeColor>> {
  /** A colour, `page` for the page's own, or `dark` for that of dark mode. On a dark background, code takes its other colours from that mode too. */
  background?: ModeColor;
}

/** How a site looks. It is plain JSON, and each key is a key of the site's config too. */
export interface Brand<Font = CustomFont> {
  /** The look to start from. Each other key changes a part of it. */
  preset?: PresetName;
  /** A CSS colour for links, buttons and focus, or one for each mode. Its lightness is adjusted to keep AA contrast. */
  accent?: ModeColor;
  /** The tint of backgrounds, borders and text: a name, a CSS colour, or a colour for each mode. */
  gray?: GrayName | (string & {}) | ModeColor;
  /** The colours of callouts and badges. They are adjusted as the accent is. */
  statusColors?: Partial<Record<StatusName, ModeColor>>;
  /** The colours of code blocks. They are adjusted as the accent is. */
  codeColors?: CodeColors;
  /** Exact values for any colour token. They are checked for contrast, but never adjusted. */
  colors?: Partial<Record<Mode, Partial<Palette>>>;
  /** A font for each role. `system` downloads no fonts. */
  fonts?: 'inter' | 'system' | Partial<Record<FontRole, FontName | Font>>;
  /** The corner radius of blocks in px, which the other three follow, or each of the four. */
  radius?: number | Partial<Radii>;
}
