// Storybook gives a story in a Docs page's frame neither the toolbar's globals nor the page's controls:
// https://storybook.js.org/docs/api/doc-blocks/doc-block-story#inline. So the frame reads them from that page.
import { GLOBALS_UPDATED, RESET_STORY_ARGS, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';

type Args = Record<string, unknown>;

interface ArgsEvent {
  storyId: string;
  updatedArgs?: Args;
}

/** The parts of Storybook's preview that this needs. */
interface PreviewWindow extends Window {
  __STORYBOOK_PREVIEW__?: {
    storyStoreValue?: {
      userGlobals: { get(): Record<string, unknown> };
      args: Record<'argsByStoryId' | 'initialArgsByStoryId', Record<string, Args | undefined>>;
    };
    onUpdateArgs(event: ArgsEvent): unknown;
    onResetArgs(event: ArgsEvent): unknown;
  };
  __STORYBOOK_ADDONS_CHANNEL__?: Record<
    'on' | 'off',
    (name: string, listener: (event: ArgsEvent) => void) => void
  >;
}

/** The preview that holds this one in a frame, if there is one. */
function host(): PreviewWindow | undefined {
  try {
    const outer: PreviewWindow = window.parent;
    return outer !== window && outer.__STORYBOOK_PREVIEW__ ? outer : undefined;
  } catch {
    return undefined;
  }
}

function listenToHost(name: string, listener: (event: ArgsEvent) => void): () => void {
  const channel = host()?.__STORYBOOK_ADDONS_CHANNEL__;
  if (!channel) return () => {};
  const stop = () => {
    channel.off(name, listener);
    removeEventListener('pagehide', stop);
  };
  channel.on(name, listener);
  // A frame that is removed does not run React's cleanup.
  addEventListener('pagehide', stop);
  return stop;
}

export const hostGlobals = () => host()?.__STORYBOOK_PREVIEW__?.storyStoreValue?.userGlobals.get();

export const watchHostGlobals = (listener: () => void) => listenToHost(GLOBALS_UPDATED, listener);

/** The controls that were changed before this frame loaded. */
function changedInHost(storyId: string): [string, unknown][] {
  const args = host()?.__STORYBOOK_PREVIEW__?.storyStoreValue?.args;
  const initial = args?.initialArgsByStoryId[storyId] ?? {};
  return Object.entries(args?.argsByStoryId[storyId] ?? {}).filter(
    ([name, value]) => value !== initial[name],
  );
}

/** Passes on what the controls of the page around this frame do to its story. */
export function followHostControls(storyId: string): () => void {
  const { __STORYBOOK_PREVIEW__: own }: PreviewWindow = window;
  const changed = changedInHost(storyId);
  if (changed.length > 0) own?.onUpdateArgs({ storyId, updatedArgs: Object.fromEntries(changed) });
  const stops = [
    listenToHost(UPDATE_STORY_ARGS, (event) => event.storyId === storyId && own?.onUpdateArgs(event)),
    listenToHost(RESET_STORY_ARGS, (event) => event.storyId === storyId && own?.onResetArgs(event)),
  ];
  return () => stops.forEach((stop) => stop());
}
