/** Keeps a request waiting. The returned function lets it go, and resolves once it has been answered. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return () => {
    const answered = page.waitForEvent('requestfinished');
    release();
    return answered;
  };
}

export function requestsOf(page, matches) {
  const urls = [];
  page.on('request', (request) => matches(request) && urls.push(request.url()));
  return urls;
}
