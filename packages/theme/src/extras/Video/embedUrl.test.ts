import { expect, test } from 'vitest';
import { embedUrl } from './embedUrl.ts';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/';

test.each([
  ['https://www.youtube.com/watch?v=abc-123_x', `${YOUTUBE}abc-123_x?autoplay=1`],
  ['https://youtu.be/abc?si=tracking&t=1m30s', `${YOUTUBE}abc?autoplay=1&start=90`],
  ['https://m.youtube.com/shorts/abc/', `${YOUTUBE}abc?autoplay=1`],
  ['https://www.youtube.com/embed/abc?start=5', `${YOUTUBE}abc?autoplay=1&start=5`],
  ['https://www.youtube.com/playlist?list=PL1', `${YOUTUBE}videoseries?autoplay=1&list=PL1`],
  ['https://vimeo.com/123#t=30s', 'https://player.vimeo.com/video/123?autoplay=1&dnt=1#t=30s'],
  ['https://vimeo.com/123/9af0', 'https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=9af0'],
  ['https://notyoutube.com/embed/1', 'https://notyoutube.com/embed/1'],
  ['https://cdn.example/tour.MP4?v=2', undefined],
  ['/assets/tour', undefined],
  ['javascript:alert(1)', undefined],
])('%s plays in %s', (src, player) => expect(embedUrl(src)).toBe(player));
