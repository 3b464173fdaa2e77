import { Card, Cards } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  Atom,
  Box,
  Coffee,
  Container,
  Database,
  FlaskConical,
  Gem,
  Globe,
  Hexagon,
  Rocket,
  Triangle,
} from 'lucide-react';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';

const meta = {
  title: 'Theme/Content/Card',
  component: Card,
  subcomponents: { Cards },
  decorators: [inArticle],
  args: {
    title: 'Deploy an app',
    href: '/deploy/',
    icon: <Rocket strokeWidth={1.75} />,
    children: 'Push a repository and get a running app with an address.',
  },
  render: (args) => (
    <Cards>
      <Card {...args} />
    </Cards>
  ),
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The whole card is one link, named by its title. */
export const Default: Story = {
  async play({ canvas, userEvent }) {
    const link = canvas.getByRole('link', { name: 'Deploy an app' });
    const { x, y } = canvas.getByText(/Push a repository/).getBoundingClientRect();
    await expect(document.elementFromPoint(x + 4, y + 4)).toBe(link);
    await userEvent.tab();
    await expect(link).toHaveFocus();
  },
};

export const Grid: Story = {
  render: (args) => (
    <Cards>
      <Card {...args} />
      <Card title="Add a domain" href="/domains/" icon={<Globe strokeWidth={1.75} />}>
        <p>Bring your own name. Certificates renew themselves.</p>
      </Card>
      <Card title="Attach a database" href="/databases/" icon={<Database strokeWidth={1.75} />}>
        PostgreSQL, MySQL or Redis, backed up daily.
      </Card>
      <Card title="Move an app and its add-ons from another platform without downtime" href="/migrate/">
        Copy <code>DATABASE_CONNECTION_POOL_MAXIMUM_SIZE</code> and the rest, then{' '}
        <a href="#dns">switch the DNS</a>.
      </Card>
      <Card title="Not a link">A card without an address only groups text.</Card>
      <Card title="No description" href="/limits/" />
    </Cards>
  ),
};

const marks = {
  React: Atom,
  'Node.js': Hexagon,
  'Ruby on Rails': Gem,
  Flask: FlaskConical,
  'Spring Boot': Coffee,
  Docker: Container,
  'Next.js': Triangle,
  'Static sites': Box,
};

/** Cards with only an icon and a name are large marks that pack tighter. */
export const Marks: Story = {
  render: () => (
    <Cards>
      {Object.entries(marks).map(([name, Icon]) => (
        <Card
          key={name}
          title={name}
          href="/frameworks/"
          icon={
            <span>
              <Icon strokeWidth={1.75} />
            </span>
          }
        />
      ))}
    </Cards>
  ),
};
