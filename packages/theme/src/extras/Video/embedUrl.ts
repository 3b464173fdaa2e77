const VIDEO_FILE = /\.(mp4|m4v|mov|webm|ogv)([?#]|$)/i;

/** YouTube writes a start time as `90`, `90s` or `1h2m3s`. */
function secondsIn(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** The address of the player for a video's page. A file needs none, and an unknown address is taken to be a player's. */
export function embedUrl(src: string): string | undefined {
  if (VIDEO_FILE.test(src) || !/^https?:\/\//i.test(src) || !URL.canParse(src)) return undefined;
  const { hostname, pathname, searchParams, hash } = new URL(src);

  if (/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(hostname)) {
    const id = searchParams.get('v') ?? /([\w-]+)\/?$/.exec(pathname)?.[1] ?? '';
    const start = secondsIn(searchParams.get('t') ?? searchParams.get('start') ?? '');
    const list = searchParams.get('list');
    const query = new URLSearchParams({
      autoplay: '1',
      ...(start > 0 && { start: String(start) }),
      ...(list && { list }),
    });
    const path = id === 'playlist' ? 'videoseries' : encodeURIComponent(id);
    return `https://www.youtube-nocookie.com/embed/${path}?${query.toString()}`;
  }

  const [, id, key = searchParams.get('h')] = /\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(pathname) ?? [];
  if (!/(^|\.)vimeo\.com$/.test(hostname) || !id) return src;
  // An unlisted video plays only with its key.
  const query = new URLSearchParams({ autoplay: '1', dnt: '1', ...(key && { h: key }) });
  return `https://player.vimeo.com/video/${id}?${query.toString()}${hash}`;
}
