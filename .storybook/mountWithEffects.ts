import type { Preview } from '@storybook/react-vite';

/** Lets a story's effects run before its play function. In tests `act` does that, but a static build has no `act`. */
export const mountWithEffects: Preview['mount'] = (context) => async (element) => {
  if (element) context.originalStoryFn = () => element;
  await context.renderToCanvas();
  if (import.meta.env.PROD) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return context.canvas;
};
