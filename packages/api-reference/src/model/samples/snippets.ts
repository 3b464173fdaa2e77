import { curl } from './languages/curl.ts';
import { javascript } from './languages/javascript.ts';
import { python } from './languages/python.ts';
import type { SampleRequest } from './request.ts';

export interface Snippet {
  label: string;
  language: string;
  code: string;
}

export function snippetsOf(request: SampleRequest): Snippet[] {
  return [
    { label: 'curl', language: 'bash', code: curl(request) },
    { label: 'Python', language: 'python', code: python(request) },
    { label: 'JavaScript', language: 'javascript', code: javascript(request) },
  ];
}
