import { Badge, Heading } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inArticle } from './inArticle.tsx';

const meta = {
  title: 'Theme/Content/Heading',
  component: Heading,
  decorators: [inArticle],
  args: { level: 2, id: 'add-a-domain', children: 'Add a domain' },
} satisfies Meta<typeof Heading>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The link shows on hover and on focus, and is no part of the heading's text or name. */
export const Default: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('heading', { level: 2, name: 'Add a domain' }).textContent).toBe(
      'Add a domain',
    );
    await userEvent.tab();
    const link = canvas.getByRole('link', { name: 'Link to this section' });
    await expect(link).toHaveFocus();
    await expect(link).toHaveAttribute('href', '#add-a-domain');
    await waitFor(() => expect(link).toBeVisible());
  },
};

export const EveryLevel: Story = {
  render: () => (
    <>
      {([1, 2, 3, 4, 5, 6] as const).map((level) => (
        <Heading key={level} level={level} id={`level-${level}`}>
          A heading of level {level}
        </Heading>
      ))}
    </>
  ),
};

export const Long: Story = {
  args: {
    children: (
      <>
        Move a domain between apps with <code>stratus domains transfer</code> without interrupting its traffic{' '}
        <Badge tone="special">Beta</Badge>
      </>
    ),
  },
};

export const WithoutAnAnchor: Story = {
  args: { id: undefined },
  async play({ canvas }) {
    await expect(canvas.queryByRole('link')).toBeNull();
  },
};
