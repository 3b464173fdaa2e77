import { VersionBanner } from '@lectern/theme';
import { preferredVersionKey } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { storageWith } from '../../fixtures/play.ts';
import { domainsIn, versionedSite } from '../../fixtures/versions.ts';

const meta = {
  title: 'Theme/Features/VersionBanner',
  component: VersionBanner,
  args: { docs: domainsIn('2') },
  parameters: { lectern: { site: versionedSite() } },
} satisfies Meta<typeof VersionBanner>;

export default meta;
type Story = StoryObj<typeof meta>;

const KEY = preferredVersionKey('default');
const { storage, reset } = storageWith({ [KEY]: '2' });

export const OldVersion: Story = {
  parameters: { lectern: { storage } },
  beforeEach: reset,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('version 2.4, which is no longer maintained');
    const link = canvas.getByRole('link', { name: 'Go to the latest version (3.0)' });
    await expect(link).toHaveAttribute('href', '/domains/');
    await userEvent.click(link);
    await expect(storage.get(KEY)).toBe('3');
  },
};

export const Unreleased: Story = {
  args: { docs: { area: 'default', version: 'current' } },
  async play({ canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('This page is for an unreleased version.');
    await expect(canvas.getByRole('link')).toHaveAttribute('href', '/installation/');
  },
};

export const Latest: Story = {
  tags: ['mechanics'],
  args: { docs: domainsIn('3') },
  async play({ canvas }) {
    await expect(canvas.queryByRole('note')).toBeNull();
  },
};

function withBanner(banner: 'none' | 'unreleased') {
  const site = versionedSite();
  const docs = site.docs?.map((area) => ({
    ...area,
    versions: area.versions.map((version) => ({ ...version, banner })),
  }));
  return { lectern: { site: { ...site, docs } } };
}

export const TurnedOff: Story = { tags: ['mechanics'], parameters: withBanner('none'), play: Latest.play };

/** In the latest version, a banner has no other one to link to. */
export const AskedForInLatest: Story = {
  args: Latest.args,
  parameters: withBanner('unreleased'),
  async play({ canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('not released yet');
    await expect(canvas.queryByRole('link')).toBeNull();
  },
};
