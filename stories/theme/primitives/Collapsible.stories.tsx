import { Collapsible } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';

const meta = {
  title: 'Theme/Primitives/Collapsible',
  component: Collapsible,
  args: { label: 'Regions', children: <p>Frankfurt, Virginia and Zürich.</p>, onOpenChange: fn() },
} satisfies Meta<typeof Collapsible>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Regions', expanded: false })).toBeVisible();
    await expect(canvas.queryByText(/Frankfurt/)).toBeNull();
  },
};

export const Open: Story = { args: { defaultOpen: true } };

/** How the next animation inside an element runs, and between which heights. */
function nextAnimation(element: HTMLElement) {
  return new Promise<{ duration: number; easing: string; height: string }>((resolve) =>
    element.addEventListener(
      'animationstart',
      ({ target }) => {
        const style = getComputedStyle(target instanceof Element ? target : element);
        resolve({
          duration: Math.round(parseFloat(style.animationDuration) * 1000),
          easing: style.animationTimingFunction,
          height: style.getPropertyValue('--radix-collapsible-content-height'),
        });
      },
      { once: true },
    ),
  );
}

export const TallerTakesLonger: Story = {
  tags: ['mechanics'],
  render: (args) => (
    <>
      <Collapsible {...args} label="Short">
        <div style={{ blockSize: 36 }}>Frankfurt</div>
      </Collapsible>
      <Collapsible {...args} label="Tall" defaultOpen>
        <div style={{ blockSize: 400 }}>Every region</div>
      </Collapsible>
    </>
  ),
  async play({ canvas, canvasElement, userEvent, args }) {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const [name, height, duration] of [
      ['Short', '36px', 180],
      ['Tall', '400px', 320],
    ] as const) {
      const animation = nextAnimation(canvasElement);
      await userEvent.click(canvas.getByRole('button', { name }));
      await expect(await animation).toEqual({
        duration: isStill ? 1 : duration,
        easing: 'ease-in-out',
        height,
      });
    }
    await waitFor(() => expect(canvas.queryByText('Every region')).toBeNull());
    await expect(args.onOpenChange).toHaveBeenLastCalledWith(false);
  },
};
