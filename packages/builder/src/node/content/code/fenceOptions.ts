/** `name=value` after a fence's language. The value may be in quotes. */
const OPTION = /(?:^|[\s:])([\w-]+)=(?:"([^"]*)"|'([^']*)'|(\S+))/g;

export function fenceOption(info: string, name: string): string | undefined {
  if (!info.includes(`${name}=`)) return undefined;
  const found = [...info.matchAll(OPTION)].find((option) => option[1] === name);
  return found?.[2] ?? found?.[3] ?? found?.[4];
}

export const withoutOptions = (info: string, ...names: string[]) =>
  info.replace(OPTION, (option, name: string) => (names.includes(name) ? ' ' : option));
