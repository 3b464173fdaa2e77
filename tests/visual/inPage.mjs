// Each function here is sent to Storybook's frame and runs there, so it can use nothing from this module.

/** Lets `playStory` cancel pending timers, so that "Copied" and the like never vanish between two pictures. */
export function trackTimers() {
  const { setTimeout } = window;
  window.slowTimers = [];
  window.setTimeout = (callback, delay, ...args) => {
    const timer = setTimeout(callback, delay, ...args);
    if (delay >= 500) window.slowTimers.push(timer);
    return timer;
  };
}

/** Storybook waits five seconds for animations to end, and one that follows scrolling never does. */
export function hideScrollAnimations() {
  const all = document.getAnimations.bind(document);
  document.getAnimations = () => all().filter((animation) => animation.timeline === document.timeline);
}

/** The viewport that a story asks for, if any. */
export async function viewportOf(storyId) {
  const preview = window.__STORYBOOK_PREVIEW__;
  await preview.ready();
  const { parameters, storyGlobals } = await preview.loadStory({ storyId });
  const styles = parameters.viewport?.options?.[storyGlobals.viewport?.value]?.styles;
  return styles && { width: parseInt(styles.width), height: parseInt(styles.height) };
}

/** Renders a story and runs its play function. Resolves to the reason if either fails. */
export async function playStory(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  getSelection().removeAllRanges();
  scrollTo(0, 0);
  const failure = await new Promise((resolve) => {
    for (const event of ['playFunctionThrewException', 'storyThrewException', 'storyErrored'])
      channel.once(event, (error) => resolve(error.message ?? error.description));
    channel.on('storyFinished', (story) => {
      if (story.storyId === storyId) resolve(story.status === 'error' ? 'it threw an error' : undefined);
    });
    setTimeout(resolve, 30_000, 'it did not finish in 30 s');
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  window.slowTimers.splice(0).forEach((timer) => clearTimeout(timer));
  return failure;
}

/** Switches to a mode, waits for fonts and pictures, and ends every animation. */
export async function settle(mode) {
  document.documentElement.dataset.theme = mode;
  const images = [...document.images].filter((image) => image.checkVisibility());
  for (const image of images) image.loading = 'eager';
  await Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]);
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === Infinity) animation.cancel();
    else animation.finish();
  }
}

/** The window, down to a little below the story and its pop-ups. */
export function contentBox() {
  const boxes = [...document.body.querySelectorAll('*')].map((element) => element.getBoundingClientRect());
  const bottom = boxes.reduce((lowest, box) => Math.max(lowest, box.height > 0 ? box.bottom : 0), 0);
  const height = Math.min(Math.ceil(bottom) + 16, innerHeight);
  return { x: scrollX, y: scrollY, width: innerWidth, height, scale: 1 };
}

/** Whether a width query restyles anything in the story. An open pop-up would not survive the resize. */
export function differsOnPhones() {
  if (document.querySelector('[role="menu"], [role="dialog"]')) return false;
  const isResponsive = (rule, underWidthQuery) => {
    if (rule instanceof CSSStyleRule)
      return (
        underWidthQuery &&
        [...document.querySelectorAll(rule.selectorText)].some(
          (element) => element.checkVisibility() && element.closest('#storybook-root'),
        )
      );
    const isWidthQuery = rule instanceof CSSMediaRule && rule.conditionText.includes('width');
    return [...(rule.cssRules ?? [])].some((inner) => isResponsive(inner, underWidthQuery || isWidthQuery));
  };
  return [...document.styleSheets].some((sheet) => isResponsive(sheet, false));
}
