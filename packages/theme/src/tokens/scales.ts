import { DESKTOP_WIDTH, WIDE_WIDTH } from '../model/metrics.ts';

/** @internal */
export const rem = (px: number) => `${px / 16}rem`;

const type = (size: number, line: number) => ({ fontSize: rem(size), lineHeight: rem(line) });

/** Sizes and line heights by role, to spread into a style. */
export const typeScale = {
  homeTitle: type(48, 52),
  title: type(36, 40),
  mobileTitle: type(30, 36),
  h2: type(24, 32),
  h3: type(18, 28),
  h4: type(16, 24),
  lead: type(18, 28),
  body: type(16, 28),
  navigation: type(14, 20),
  compact: type(14, 22),
  caption: type(13, 20),
  badge: type(12, 20),
  code: type(13, 22),
};

/** The tokens that are the same in both colour modes. */
export const scales = {
  font: {
    sans: 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
    mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
  },
  space: {
    4: rem(4),
    8: rem(8),
    12: rem(12),
    16: rem(16),
    24: rem(24),
    32: rem(32),
    48: rem(48),
    64: rem(64),
    96: rem(96),
  },
  radius: { chip: '4px', control: '6px', block: '10px', dialog: '14px' },
  size: {
    navbar: rem(56),
    sidebar: rem(272),
    article: rem(704),
    paragraph: rem(608),
    toc: rem(224),
    shell: rem(1440),
    control: rem(32),
    touch: rem(44),
  },
  motion: { color: '120ms', popup: '160ms', drawer: '240ms', easing: 'cubic-bezier(0.2, 0, 0, 1)' },
};

export const media = {
  mobile: `(width < ${DESKTOP_WIDTH}px)`,
  desktop: `(width >= ${DESKTOP_WIDTH}px)`,
  belowWide: `(width < ${WIDE_WIDTH}px)`,
  wide: `(width >= ${WIDE_WIDTH}px)`,
  reducedMotion: '(prefers-reduced-motion: reduce)',
  forcedColors: '(forced-colors: active)',
  noScript: '(scripting: none)',
};
