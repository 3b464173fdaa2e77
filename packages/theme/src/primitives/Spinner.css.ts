import { keyframes } from '@vanilla-extract/css';
import LoaderCircle from 'lucide-react/icons/loader-circle';
import { iconMask } from '../tokens/iconMask.ts';
import { part, partStyle } from '../tokens/layered.ts';
import { rem } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const spin = keyframes({ to: { transform: 'rotate(1turn)' } });

export const spinner = part('spinner', {
  display: 'inline-flex',
  color: vars.color.muted,
  verticalAlign: 'middle',
});

partStyle(`.${spinner}::before`, { ...iconMask(LoaderCircle), animation: `${spin} 800ms linear infinite` });
partStyle(`.${spinner}[data-size="large"]::before`, { width: rem(24), height: rem(24) });
