// Made-up text for the benchmarks' pages. It comes from a fixed seed, so every run writes the same.
const WORDS = `application environment deployment domain backup container image registry branch commit
repository service database storage queue worker schedule variable secret certificate region organisation
member invoice plan token request response header log metric probe release command volume network proxy
cache build restore mirror transfer patch webhook create update delete check start stop copy attach detach
provision configure verify inspect rotate publish the a each every your its when before after while with
without from into for and or then only also first next current pending running failed ready public private`.split(
  /\s+/,
);

let state = 20250101;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
export const below = (n) => Math.floor(random() * n);
export const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const syllable = (n) => 'bcdfghklmnprstvz'[n % 16] + 'aeiou'[(n >> 4) % 5];
const madeUp = (rank) =>
  syllable(rank % 80) + syllable(Math.floor(rank / 80) % 80) + syllable(Math.floor(rank / 6400));
let varied = false;
export const varyWords = () => (varied = true);
const word = () =>
  varied && random() < 0.5 ? madeUp(Math.floor(30_000 ** random())) : WORDS[below(WORDS.length)];
export const phrase = (n) =>
  times(n, word)
    .join(' ')
    .replace(/^./, (c) => c.toUpperCase());
export const sentence = () =>
  `${phrase(6 + below(8))} \`${word()}_${word()}\` ${word()} **${word()}** ${word()}.`;
export const paragraph = () => times(2 + below(3), sentence).join(' ');

const CODE = {
  bash: () =>
    `curl -H "Authorization: Token $TOKEN" https://api.example.com/${word()}/${below(1e6)}/ | jq '.${word()}'`,
  python: () =>
    `${word()}_${below(1e6)} = client.get("${word()}", timeout=${below(60)})  # ${word()} ${word()}`,
  js: () => `const ${word()}${below(1e6)} = await fetch(\`/${word()}/\${id}\`, { method: '${word()}' });`,
  yaml: () => `${word()}_${below(1e6)}: { ${word()}: ${below(999)}, name: "${word()}" }`,
};
export const codeBlock = () => {
  const language = Object.keys(CODE)[below(4)];
  return ['```' + language, ...times(4 + below(9), CODE[language]), '```'].join('\n');
};
export const table = () =>
  [
    '| Field | Default | Meaning |',
    '| --- | --- | --- |',
    ...times(5, () => `| \`${word()}\` | ${below(999)} | ${phrase(6)} |`),
  ].join('\n');
