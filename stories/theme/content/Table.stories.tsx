import { Table } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inArticle } from './inArticle.tsx';

const meta = {
  title: 'Theme/Content/Table',
  component: Table,
  argTypes: {
    children: { control: false },
    dangerouslySetInnerHTML: {
      name: 'HTML',
      description: 'The content as HTML, as the builder writes it.',
      table: { type: { summary: 'object' } },
    },
  },
  decorators: [inArticle],
} satisfies Meta<typeof Table>;

export default meta;
type Story = StoryObj<typeof meta>;

const head = '<thead><tr><th>Flag</th><th>Does</th><th align="right">Default</th></tr></thead>';

export const Default: Story = {
  args: {
    dangerouslySetInnerHTML: {
      __html: `${head}<tbody>
        <tr><td><code>--instances</code></td><td>Sets how many copies of the process run.</td><td align="right">1</td></tr>
        <tr><td><code>--health-check-timeout</code></td><td>Gives a new release this many seconds to answer before the <a href="#rollback">previous one is restored</a>.</td><td align="right">60</td></tr>
        <tr><td><code>--memory</code></td><td>Limits each instance, in megabytes.</td><td align="right">1,024</td></tr>
      </tbody>`,
    },
  },
  async play({ canvas }) {
    await expect(getComputedStyle(canvas.getByRole('columnheader', { name: 'Default' })).textAlign).toMatch(
      /right/,
    );
  },
};

const regions = [
  'Amsterdam',
  'Frankfurt',
  'Johannesburg',
  'Melbourne',
  'Montréal',
  'Singapore',
  'Stockholm',
  'Washington',
];

/** A wide table scrolls by itself, by keyboard too, and fades at the edge that hides more. */
export const Wide: Story = {
  args: {
    children: (
      <>
        <caption>Round trip between regions, in milliseconds</caption>
        <thead>
          <tr>
            {['From', ...regions].map((region) => (
              <th key={region}>{region}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {regions.slice(0, 3).map((from, row) => (
            <tr key={from}>
              <th scope="row">{from}</th>
              {regions.map((to, column) => (
                <td key={to}>{Math.abs(row - column) * 37}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </>
    ),
  },
  async play({ canvas, userEvent }) {
    const scroller = canvas.getByRole('group', { name: 'Table' });
    await userEvent.tab();
    await expect(scroller).toHaveFocus();
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
    scroller.blur();
    await waitFor(() => expect(getComputedStyle(scroller).maskImage).toContain('gradient'));
  },
};

export const NoRows: Story = {
  args: { dangerouslySetInnerHTML: { __html: head } },
  async play({ canvas }) {
    const scroller = canvas.getByRole('group');
    await waitFor(() => expect(scroller).not.toHaveAttribute('tabindex'));
    await expect(getComputedStyle(scroller).maskImage).toBe('none');
  },
};
