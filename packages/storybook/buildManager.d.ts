export function buildManagerFromSource(): Promise<string>;
