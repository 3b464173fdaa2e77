import { csharp } from './languages/csharp.ts';
import { curl } from './languages/curl.ts';
import { go } from './languages/go.ts';
import { java } from './languages/java.ts';
import { javascript } from './languages/javascript.ts';
import { php } from './languages/php.ts';
import { python } from './languages/python.ts';
import { ruby } from './languages/ruby.ts';
import type { SampleRequest } from './request.ts';

export interface Snippet {
  label: string;
  /** The grammar that highlights it. */
  language: string;
  code: string;
}

/** By the names that the config uses. */
export const LANGUAGES = {
  curl: { label: 'curl', language: 'bash', write: curl },
  python: { label: 'Python', language: 'python', write: python },
  javascript: { label: 'JavaScript', language: 'javascript', write: javascript },
  go: { label: 'Go', language: 'go', write: go },
  ruby: { label: 'Ruby', language: 'ruby', write: ruby },
  php: { label: 'PHP', language: 'php', write: php },
  java: { label: 'Java', language: 'java', write: java },
  csharp: { label: 'C#', language: 'csharp', write: csharp },
};

export type SampleLanguage = keyof typeof LANGUAGES;

export const SAMPLE_LANGUAGES = Object.keys(LANGUAGES);
export const DEFAULT_LANGUAGES: SampleLanguage[] = ['curl', 'python', 'javascript'];

export function snippetOf(request: SampleRequest, name: SampleLanguage): Snippet {
  const { label, language, write } = LANGUAGES[name];
  return { label, language, code: write(request) };
}
