export const MODES = ['light', 'dark'] as const;
