import { keyframes } from '@vanilla-extract/css';

export const spin = keyframes({ to: { transform: 'rotate(1turn)' } });
