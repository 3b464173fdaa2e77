/** `pet_id`, `petId` and `Pet-ID` are one name. */
export const plainName = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const splitName = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

export const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(ss|sh|ch|x|stat?us|alias)es$/, '$1')
    .replace(/(?<!s|stat?u|alia)s$/, '');

/** What a name calls one thing, for comparing: `ssh-keys` and `sshKey` both give `sshkey`. */
export const nounOf = (name: string) => singular(plainName(name)).replace(/e$/, '').replace(/i$/, 'y');

const ID_WORD = /^(id|uuid|guid|gid|sid|uid|pk)s?$/;

export const isIdName = (name: string) => ID_WORD.test(splitName(name).at(-1) ?? '');

/** The thing that a field or parameter may point at: `application` and `applicationId` both give `application`. */
export const nounReferredBy = (name: string) =>
  nounOf(isIdName(name) ? splitName(name).slice(0, -1).join('') : name);

/** The first of `wanted` that is among `names`, as it is spelled there. */
export function findName(names: Iterable<string>, wanted: string[]): string | undefined {
  const spellings = new Map([...names].toReversed().map((name) => [plainName(name), name]));
  return wanted.map((name) => spellings.get(plainName(name))).find((name) => name !== undefined);
}

const TITLE_FIELDS = [
  'name',
  'title',
  'displayName',
  'friendlyName',
  'label',
  'username',
  'login',
  'slug',
  'email',
  'subject',
];

/** The fields by which a reader knows an item, the best first. A domain may have its name in `domain`. */
export function titleFields(names: string[], noun: string): string[] {
  const own = names.filter((name) => nounOf(name) === noun);
  const usual = [...TITLE_FIELDS.flatMap((each) => findName(names, [each]) ?? []), ...own];
  return usual.length > 0
    ? usual
    : [findName(names, ['text', 'body', 'message', 'description']) ?? []].flat();
}
