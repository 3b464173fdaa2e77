import type { Preview } from '@storybook/react-vite';

/** Lets a story's effects run before its play function. `act` sees to that in tests, but a static build has none. */
export const mountWithEffects: Preview['mount'] = (context) => async (element) => {
  if (element) context.originalStoryFn = () => element;
  await context.renderToCanvas();
  if (import.meta.env.PROD) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return context.canvas;
};
