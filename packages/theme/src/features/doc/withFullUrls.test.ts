import { expect, test } from 'vitest';
import { withFullUrls } from './withFullUrls.ts';

const convert = (markdown) => withFullUrls(markdown, 'https://acme.example/docs/a/');

test('links and images get the origin, and anchors the page', () => {
  expect(convert('[B](/docs/b/#c) ![Plan](/plan.png) [Top](#top) [Out](https://other.example/)')).toBe(
    '[B](https://acme.example/docs/b/#c) ![Plan](https://acme.example/plan.png) [Top](https://acme.example/docs/a/#top) [Out](https://other.example/)',
  );
});

test('code and escaped text stay as they are', () => {
  const text = '`[a](/a)` \\[b\\](/b) \\` \n\n````md\n```\n[c](/c)\n```\n````\n';
  expect(convert(`${text}[d](/d)`)).toBe(`${text}[d](https://acme.example/d)`);
});

test('a link keeps its title, and the escaped brackets in its path', () => {
  expect(convert('[A](/a "The title") [B](/b\\(2\\))')).toBe(
    '[A](https://acme.example/a "The title") [B](https://acme.example/b\\(2\\))',
  );
});
