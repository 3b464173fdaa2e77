import { Feedback } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';

const onFeedback = fn();

const meta = {
  title: 'Theme/Features/Feedback',
  component: Feedback,
  parameters: { lectern: { onFeedback } },
} satisfies Meta<typeof Feedback>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Answered: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'No' }));
    await expect(await canvas.findByText('Thank you.')).toBeVisible();
    await expect(onFeedback).toHaveBeenCalledWith(expect.objectContaining({ path: '/', helpful: false }));
  },
};

export const WithAComment: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Yes' }));
    await userEvent.type(canvas.getByRole('textbox'), 'Add Go. ');
    await userEvent.click(canvas.getByRole('button', { name: 'Send comment' }));
    await expect(await canvas.findByText('Thank you for your comment.')).toHaveFocus();
    const [vote, comment] = onFeedback.mock.calls.flat();
    await expect(comment).toEqual({ ...vote, comment: 'Add Go.' });
  },
};

/** The comment stays, and Retry sends it. */
export const Failed: Story = {
  parameters: { lectern: { onFeedback: () => Promise.reject(new Error('Offline')) } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'No' }));
    await userEvent.type(canvas.getByRole('textbox'), 'Step 3 fails.');
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expect(await canvas.findByText('This could not be sent.')).toBeVisible();
    await expect(canvas.getByRole('textbox')).toHaveValue('Step 3 fails.');
  },
};
