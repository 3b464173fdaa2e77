import { part, partStyle } from '../../../tokens/layered.ts';
import { rem } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';

export const sizes = { small: 24, medium: 40, large: 72 };

export const avatar = part('blog-avatar', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  overflow: 'hidden',
  borderRadius: '50%',
  // See-through, so that it edges a pale picture and does not ring a dark one.
  outline: `1px solid color-mix(in srgb, ${vars.color.heading} 10%, transparent)`,
  outlineOffset: -1,
  background: vars.color.fill,
  color: vars.color.muted,
  fontWeight: 600,
  lineHeight: 1,
});

for (const [name, pixels] of Object.entries(sizes))
  partStyle(`.${avatar}[data-size="${name}"]`, {
    inlineSize: rem(pixels),
    blockSize: rem(pixels),
    fontSize: rem(Math.max(11, Math.round(pixels / 3))),
  });

partStyle(`.${avatar}[data-initials]::before`, { content: 'attr(data-initials)' });
partStyle(`.${avatar} > img`, { inlineSize: '100%', aspectRatio: '1', objectFit: 'cover' });
