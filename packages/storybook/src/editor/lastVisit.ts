import { isRecord } from '../brand/brandConfig.ts';

/** The editor's brand as it was left, and whether the toolbar showed it. */
export interface LastVisit {
  design: string;
  isShown: boolean;
}

// One host may serve several Storybooks.
const key = () => `lectern.brand:${location.pathname.replace(/index\.html$/, '')}`;

export function readLastVisit(): LastVisit | undefined {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key()) ?? 'null');
    if (!isRecord(value) || typeof value.design !== 'string') return undefined;
    return { design: value.design, isShown: value.isShown === true };
  } catch {
    return undefined;
  }
}

export function writeLastVisit(visit: LastVisit): void {
  try {
    localStorage.setItem(key(), JSON.stringify(visit));
  } catch {
    // The address still has the brand, so it survives a reload.
  }
}
