export type * from './data.ts';
export * from './labels.ts';
