import { Badge, LecternProvider, type ThemeOverrides } from '@lectern/theme';
import { defaultLabels } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { DemoSite } from '../../fixtures/DemoSite.tsx';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { site } from '../../fixtures/site.ts';

const meta = {
  title: 'Theme/Provider/LecternProvider',
  component: LecternProvider,
  tags: ['mechanics'],
  args: { site, location: { pathname: '/features/domains/' } },
  render: ({ location, ...args }) => <DemoSite start={location.pathname} {...args} />,
  globals: on('desktop'),
  parameters: { ...wholeWindow },
} satisfies Meta<typeof LecternProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

const overrides: ThemeOverrides = {
  PageHeader: ({ Default, ...props }) => (
    <>
      <Badge tone="special">Beta</Badge>
      <Default {...props} title={`${props.title} on Stratus`} />
    </>
  ),
  CodeBlock: ({ Default, ...props }) => <Default {...props} title="Terminal" />,
  EditLink: () => null,
};

/** An override wraps a part, changes its props or takes its place. */
export const Overrides: Story = {
  args: { overrides },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Domains on Stratus');
    await expect(canvas.getAllByText('Terminal')).toHaveLength(3);
    await expect(canvas.queryByRole('link', { name: 'Edit this page' })).toBeNull();
  },
};

/** Each of the theme's strings is replaced by its key, which shows what to set. */
export const Labels: Story = {
  args: { labels: Object.fromEntries(Object.keys(defaultLabels).map((key) => [key, `[${key}]`])) },
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('link', { name: '[editPage]' })).toBeVisible();
    const shown = [...canvasElement.querySelectorAll('*')].flatMap((element) => [
      element.textContent,
      element.getAttribute('aria-label'),
      element.getAttribute('title'),
    ]);
    await expect(Object.values(defaultLabels).filter((label) => shown.includes(label))).toEqual([]);
  },
};

export const PageViews: Story = {
  args: { onPageView: fn() },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('link', { name: 'Logs' }));
    await userEvent.click(canvas.getByRole('link', { name: 'Logs' }));
    await waitFor(() =>
      expect(args.onPageView).toHaveBeenLastCalledWith(
        expect.objectContaining({ path: '/features/logs/', previousPath: '/features/domains/' }),
      ),
    );
    await expect(args.onPageView).toHaveBeenCalledTimes(2);
  },
};
