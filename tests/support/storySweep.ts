// Visits many stories in one load of Storybook's interface, which is several times faster than a load for each.

/** The stories and Docs pages of a running Storybook. */
export async function indexOf(request) {
  return Object.values((await (await request.get('index.json')).json()).entries);
}

/** Runs in the interface. Sends an event, and resolves to the fault if the story's next render has one. */
function sendAndWait([storyId, event, payload]) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const listeners = [];
  const timers = [];
  let phase = 'not started';
  // The interface accepts `selectStory` only from the preview.
  const { contentWindow } = document.getElementById('storybook-preview-iframe');
  const send = (...message) => contentWindow.__STORYBOOK_ADDONS_CHANNEL__.emit(...message);
  return new Promise((resolve) => {
    const on = (name, listener) => {
      listeners.push([name, listener]);
      channel.on(name, listener);
    };
    for (const name of ['playFunctionThrewException', 'storyThrewException', 'storyErrored'])
      on(name, (error) => resolve(error.message ?? error.description));
    on('unhandledErrorsWhilePlaying', ([error]) => resolve(error.message));
    // Not `storyFinished`: Storybook first waits 5 s for any animation that follows scrolling.
    on('storyRenderPhaseChanged', (change) => {
      if (change.storyId === storyId) phase = change.newPhase;
      if (phase === 'completing') resolve(undefined);
    });
    // Storybook writes a story's controls into the address with a delay. If the next story was selected a moment
    // before, that brings the old address back, and the selection is lost.
    const isSelected = () => new URLSearchParams(location.search).get('path') === `/story/${storyId}`;
    timers.push(
      setInterval(() => isSelected() || send('selectStory', { storyId }), 2000),
      setTimeout(() => resolve(`The story did not finish in two minutes. Its phase is "${phase}".`), 120_000),
    );
    send(event, payload);
  }).finally(() => {
    timers.forEach((timer) => clearTimeout(timer));
    listeners.forEach(([name, listener]) => channel.off(name, listener));
  });
}

/** Selects a story in the interface, and waits for its play function. Resolves to the fault, if any. */
export const showStory = (page, storyId) => page.evaluate(sendAndWait, [storyId, 'selectStory', { storyId }]);

/** Sets controls as the panel does. Resolves to the fault, if any. */
export const setControls = (page, storyId, updatedArgs) =>
  page.evaluate(sendAndWait, [storyId, 'updateStoryArgs', { storyId, updatedArgs }]);

/** One of several equal parts of a list, so that workers share a sweep. */
export const partOf = (list, part, parts) =>
  list.slice(Math.ceil((list.length * part) / parts), Math.ceil((list.length * (part + 1)) / parts));
