import { AnnouncementBar } from '@lectern/theme';
import { ANNOUNCEMENT_KEY } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { storageWith } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';

const meta = {
  title: 'Theme/Features/AnnouncementBar',
  component: AnnouncementBar,
  args: {
    id: 'postgres-17',
    content: 'Postgres 17 is here. <a href="/how-to/upgrade-postgres/">Read how to upgrade</a>.',
  },
  parameters: { ...wholeWindow },
} satisfies Meta<typeof AnnouncementBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Read how to upgrade' })).toBeVisible();
  },
};

export const OwnColours: Story = {
  args: { backgroundColor: '#20232a', textColor: '#ffffff' },
  async play({ canvas }) {
    await expect(canvas.getByRole('region')).toHaveStyle({ backgroundColor: '#20232a', color: '#ffffff' });
  },
};

/** Without `textColor`, the text is black or white, whichever reads better. */
export const OwnBackground: Story = { args: { backgroundColor: '#ffd95e' } };

const lastMonths = storageWith({ [ANNOUNCEMENT_KEY]: 'postgres-16' });

export const ReturnsWithANewId: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { storage: lastMonths.storage } },
  beforeEach: lastMonths.reset,
  async play({ canvas }) {
    await expect(canvas.getByRole('region', { name: 'Announcement' })).toBeVisible();
  },
};

export const Dismissed: Story = {
  ...ReturnsWithANewId,
  tags: ['mechanics'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Close announcement' }));
    await expect(canvas.queryByRole('region')).toBeNull();
    await expect(lastMonths.storage.get(ANNOUNCEMENT_KEY)).toBe('postgres-17');
  },
};

export const NotCloseable: Story = {
  ...ReturnsWithANewId,
  args: { id: 'postgres-16', isCloseable: false },
  async play({ canvas }) {
    await expect(canvas.getByRole('region')).toBeVisible();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};

export const LongOnAPhone: Story = {
  globals: on('phone'),
  args: {
    content:
      'Deployments in <b>Zürich</b> pause on Sunday from 02:00 to 04:00 UTC, while we replace the build servers.',
  },
};
