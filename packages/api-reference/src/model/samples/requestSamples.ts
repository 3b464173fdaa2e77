import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText } from '../json.ts';
import type { Operation } from '../operations.ts';
import { sampleRequest } from './request.ts';
import { DEFAULT_LANGUAGES, LANGUAGES, snippetOf, type SampleLanguage, type Snippet } from './snippets.ts';

/** One tab of an operation's request. */
export interface RequestSample extends Snippet {
  /** What the reader's choice is remembered by. */
  tab: string;
  /** A page leaves it out until the reader chooses it. */
  isOnDemand?: boolean;
}

/** The words that descriptions use for our languages. */
const ALIASES: [SampleLanguage, RegExp][] = [
  ['curl', /^(curl|shell|bash|sh)$/i],
  ['python', /^(python3?|py)$/i],
  ['javascript', /^(javascript|js|node(\.?js)?)$/i],
  ['go', /^(go|golang)$/i],
  ['ruby', /^(ruby|rb)$/i],
  ['php', /^php$/i],
  ['java', /^java$/i],
  ['csharp', /^(c#|csharp|cs|\.net|dotnet)$/i],
];

const OTHER_GRAMMARS = new Map([
  ['c++', 'cpp'],
  ['objective-c', 'objectivec'],
  ['cli', 'bash'],
]);

function knownGrammar(word: string): string | undefined {
  const [name] = ALIASES.find(([, alias]) => alias.test(word)) ?? [];
  return name && LANGUAGES[name].language;
}

export const codeSamplesIn = (definition: JsonObject) =>
  asList(definition['x-codeSamples'] ?? definition['x-code-samples']).map(asObject);

/** The samples that a description's author wrote. */
function ownSamples({ definition }: Operation): RequestSample[] {
  const tabs = new Set<string>();
  return codeSamplesIn(definition).flatMap(({ lang, label: given, source }) => {
    const word = asText(lang) ?? 'text';
    const label = asText(given) ?? word;
    if (typeof source !== 'string') return [];
    let tab = knownGrammar(label) ?? label.toLowerCase();
    let number = 1;
    while (tabs.has(tab)) tab = `${label.toLowerCase()} ${++number}`;
    tabs.add(tab);
    // Such as `Node + Request` or `shell_curl`.
    const [first = ''] = word.toLowerCase().split(/[\s_]/);
    const language = knownGrammar(first) ?? OTHER_GRAMMARS.get(first) ?? first;
    return { tab, label: number > 1 ? `${label} ${number}` : label, language, code: source.trimEnd() };
  });
}

/** The request in each language. An author's own sample takes the place of ours in its language, or else comes last. */
export function requestSamples(
  document: JsonObject,
  operation: Operation,
  languages = DEFAULT_LANGUAGES,
): RequestSample[] {
  const own = ownSamples(operation);
  const request = sampleRequest(document, operation);
  const ours = [...new Set(languages)].map((name, index): RequestSample => {
    const tab = LANGUAGES[name].language;
    const isOnDemand = index > 0 && !DEFAULT_LANGUAGES.includes(name);
    return own.find((sample) => sample.tab === tab) ?? { ...snippetOf(request, name), tab, isOnDemand };
  });
  return [...new Set([...ours, ...own])];
}
