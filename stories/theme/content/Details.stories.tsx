import { CodeBlock, Details } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { deployLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/Details',
  component: Details,
  decorators: [inArticle],
  args: {
    summary: 'Why did my deployment time out?',
    children: <p>The app did not answer on its port within 60 seconds.</p>,
  },
} satisfies Meta<typeof Details>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, userEvent }) {
    const answer = canvas.getByText(/did not answer/);
    await expect(answer).not.toBeVisible();
    await userEvent.click(canvas.getByText(/time out/));
    await expect(answer).toBeVisible();
    await userEvent.click(canvas.getByText(/time out/));
    await expect(answer).not.toBeVisible();
  },
};

export const LongAndNested: Story = {
  args: {
    open: true,
    summary: (
      <>
        What happens to requests that are still in flight when <code>stratus deploy</code> replaces every
        instance of an app at once?
      </>
    ),
    children: (
      <>
        <p>Old instances get 30 seconds to finish them.</p>
        <Details open summary="Show the log">
          <CodeBlock lines={deployLines} />
        </Details>
      </>
    ),
  },
};

/** The summary may be a prop, a child or missing. */
export const InARow: Story = {
  render: (args) => (
    <>
      <Details {...args} />
      <Details>
        <summary>Can I roll back?</summary>Yes, to any of the last ten releases.
      </Details>
      <Details />
    </>
  ),
  async play({ canvasElement }) {
    const summaries = [...canvasElement.querySelectorAll('summary')].map((summary) => summary.textContent);
    await expect(summaries).toEqual(['Why did my deployment time out?', 'Can I roll back?', 'Details']);
  },
};

/** A link to a disclosure opens it, and does so again after the reader has closed it. */
export const LinkedTo: Story = {
  tags: ['mechanics'],
  render: (args) => (
    <>
      <p>
        <a href="#timeout">About timeouts</a>
      </p>
      <Details {...args} id="timeout" />
    </>
  ),
  async play({ canvas, userEvent }) {
    const answer = canvas.getByText(/did not answer/);
    await userEvent.click(canvas.getByRole('link'));
    await waitFor(() => expect(answer).toBeVisible());
    await userEvent.click(canvas.getByText(/time out/));
    await expect(answer).not.toBeVisible();
    await userEvent.click(canvas.getByRole('link'));
    await waitFor(() => expect(answer).toBeVisible());
  },
};
