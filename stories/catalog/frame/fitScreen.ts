import type { StoryContext } from '@storybook/react-vite';

let lastWidth: number | undefined;

async function until(isDone: () => boolean) {
  const deadline = performance.now() + 2000;
  while (!isDone() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 16));
}

/** Gives the window the story's viewport before it renders. Storybook resizes it later, in the middle of the play. */
export async function fitScreen({ globals, parameters, viewMode }: StoryContext): Promise<void> {
  const frame = window.frameElement as HTMLElement | null;
  if (!frame || viewMode !== 'story') return;
  const { value, isRotated } = globals.viewport ?? {};
  const size: { width: string; height: string } | undefined = parameters.viewport?.options?.[value]?.styles;
  if (frame.hasAttribute('data-preview')) return void Object.assign(frame.style, size);
  if (frame.id !== 'storybook-preview-iframe') return;

  const width = size && parseInt(isRotated ? size.height : size.width);
  await until(() => (width ? innerWidth === width : innerWidth !== lastWidth));
  lastWidth = width;
  scrollTo(0, 0);
}
