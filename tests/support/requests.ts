/** Keeps requests waiting. The returned function lets them go, and resolves once one of them has been answered. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = new Set();
  await page.route(url, (route) => {
    held.add(route.request());
    return released.then(() => route.continue());
  });
  return () => {
    const answered = page.waitForEvent('requestfinished', (request) => held.has(request));
    release();
    return answered;
  };
}

/** A list that grows by the URL of each matching request. */
export function requestsOf(page, matches) {
  const urls = [];
  page.on('request', (request) => matches(request) && urls.push(request.url()));
  return urls;
}
