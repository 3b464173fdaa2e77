import {
  Admonition,
  CodeBlock,
  createMemoryStorage,
  Details,
  Heading,
  TabItem,
  Tabs,
  type TabsProps,
} from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Globe, Terminal } from 'lucide-react';
import { expect, waitFor, within } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { serverLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/Tabs',
  component: Tabs,
  subcomponents: { TabItem },
  argTypes: {
    children: { control: false },
    values: {
      samples: {
        'Two, in another order': [
          { value: 'api', label: 'API' },
          { value: 'cli', label: 'CLI' },
        ],
      },
    },
  },
  decorators: [inArticle],
  render: (args) => <Install {...args} />,
} satisfies Meta<typeof Tabs>;

export default meta;
type Story = StoryObj<typeof meta>;

function Install({ managers = ['npm', 'pnpm', 'yarn'], ...props }: TabsProps & { managers?: string[] }) {
  return (
    <Tabs {...props}>
      {managers.map((manager) => (
        <TabItem key={manager} value={manager}>
          <CodeBlock>{`${manager} add @stratus/cli`}</CodeBlock>
        </TabItem>
      ))}
    </Tabs>
  );
}

const selectedIn = (root: HTMLElement) =>
  within(root)
    .getAllByRole('tab', { selected: true })
    .map((tab) => tab.textContent);

export const Default: Story = {
  render: (args) => (
    <Tabs {...args}>
      <TabItem value="console" label="Console">
        <p>
          Open the app, choose <strong>Domains</strong>, then <strong>Add a domain</strong>.
        </p>
      </TabItem>
      {'\n'}
      <TabItem value="cli" label="Command line" default>
        <p>Name the app and the domain:</p>
        <CodeBlock>stratus domains add storefront shop.example.com</CodeBlock>
      </TabItem>
      <TabItem value="api" label="API">
        <p>
          Send the name to <code>POST /domains</code>.
        </p>
      </TabItem>
    </Tabs>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('tabpanel', { name: 'Command line' })).toBeVisible();
    await expect(canvas.getAllByRole('tabpanel', { hidden: true })).toHaveLength(3);
    await expect(canvas.getByText('POST /domains')).not.toBeVisible();
  },
};

/** Tabs that each hold one code block become that block's header. */
export const CodeOnly: Story = {
  async play({ canvas }) {
    const header = canvas.getByRole('tablist').getBoundingClientRect();
    await expect(
      canvas.getByRole('button', { name: 'Copy code' }).getBoundingClientRect().bottom,
    ).toBeLessThan(header.bottom);
  },
};

export const CodeWithTitles: Story = {
  render: () => (
    <Tabs>
      <TabItem value="js" label="JavaScript">
        <CodeBlock title="server.js" lines={serverLines} markedLines={[4]} />
      </TabItem>
      <TabItem value="ts" label="TypeScript">
        <CodeBlock title="server.ts" lines={serverLines} />
      </TabItem>
    </Tabs>
  ),
};

export const ByKeyboard: Story = {
  tags: ['mechanics'],
  globals: { direction: 'ltr' },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    for (const [key, name] of [
      ['ArrowRight', 'pnpm'],
      ['End', 'yarn'],
      ['ArrowRight', 'npm'],
      ['ArrowLeft', 'yarn'],
      ['Home', 'npm'],
    ]) {
      await userEvent.keyboard(`{${key}}`);
      await expect(canvas.getByRole('tab', { name, selected: true })).toHaveFocus();
    }
  },
};

export const RightToLeft: Story = {
  render: () => (
    <div dir="rtl">
      <Install />
    </div>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('tab', { name: 'pnpm', selected: true })).toHaveFocus();
    const copy = canvas.getByRole('button', { name: 'Copy code' }).getBoundingClientRect();
    await expect(copy.right).toBeLessThan(canvas.getByRole('tablist').getBoundingClientRect().left);
  },
};

/** A group switches together. Tabs that lack the choice, or belong to no group, stay as they are. */
export const Synced: Story = {
  render: () => (
    <>
      <Install groupId="manager" />
      <Install groupId="manager" managers={['npm', 'pnpm']} />
      <Install />
    </>
  ),
  async play({ canvas, canvasElement, userEvent }) {
    const firstTab = (name: string) => canvas.getAllByRole('tab', { name })[0] as HTMLElement;
    await userEvent.click(firstTab('pnpm'));
    await expect(selectedIn(canvasElement)).toEqual(['pnpm', 'pnpm', 'npm']);
    await userEvent.click(firstTab('yarn'));
    await expect(selectedIn(canvasElement)).toEqual(['yarn', 'pnpm', 'npm']);
  },
};

export const Remembered: Story = {
  tags: ['mechanics'],
  parameters: {
    lectern: {
      storage: createMemoryStorage({ 'lectern.tabs.manager': 'yarn', 'lectern.tabs.other': '{rubbish' }),
    },
  },
  render: () => (
    <>
      <Install groupId="manager" />
      <Install groupId="other" defaultValue="pnpm" />
    </>
  ),
  async play({ canvasElement }) {
    await expect(selectedIn(canvasElement)).toEqual(['yarn', 'pnpm']);
  },
};

export const InTheAddress: Story = {
  tags: ['mechanics'],
  args: { queryString: 'manager' },
  parameters: { lectern: { location: { pathname: '/', search: '?manager=yarn' } } },
  beforeEach() {
    const { href } = location;
    return () => history.replaceState(history.state, '', href);
  },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('tab', { name: 'yarn', selected: true });
    await userEvent.click(canvas.getByRole('tab', { name: 'pnpm' }));
    await expect(new URLSearchParams(location.search).get('manager')).toBe('pnpm');
  },
};

export const FromValues: Story = {
  tags: ['mechanics'],
  render: () => (
    <Tabs
      defaultValue={22}
      values={[
        { value: 24, label: 'Node 24' },
        { value: 22, label: 'Node 22' },
      ]}
    >
      <TabItem value={22}>In maintenance.</TabItem>
      <TabItem value="24">The default for new apps.</TabItem>
    </Tabs>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('tabpanel', { name: 'Node 22' })).toHaveTextContent('In maintenance.');
  },
};

const languages = [
  'JavaScript',
  'TypeScript',
  'Python',
  'Ruby',
  'Go',
  'Rust',
  'Java',
  'Kotlin',
  'Scala',
  'Elixir',
  'PHP',
  'ASP.NET',
  'Clojure',
];

export const Many: Story = {
  render: () => (
    <Tabs>
      {languages.map((language) => (
        <TabItem key={language} value={language}>
          Stratus builds {language} apps without a Dockerfile.
        </TabItem>
      ))}
    </Tabs>
  ),
};

export const Empty: Story = {
  tags: ['mechanics'],
  render: () => (
    <Tabs>
      <TabItem value="Nothing yet" />
    </Tabs>
  ),
};

/** The pressed tab stays under the pointer when tabs further up change height. */
export const KeepsItsPlace: Story = {
  tags: ['mechanics'],
  render: () => (
    <div style={{ paddingBottom: '100vh' }}>
      <Tabs groupId="manager">
        <TabItem value="npm">
          <CodeBlock>npm start</CodeBlock>
        </TabItem>
        <TabItem value="pnpm">
          <CodeBlock lines={serverLines} />
        </TabItem>
      </Tabs>
      <Install groupId="manager" aria-label="Install" />
    </div>
  ),
  async play({ canvas, userEvent }) {
    const tab = within(canvas.getByRole('tablist', { name: 'Install' })).getByRole('tab', { name: 'pnpm' });
    for (const scrolled of [0, 40]) {
      await userEvent.click(tab.previousElementSibling as HTMLElement);
      scrollTo(0, scrolled);
      const { top } = tab.getBoundingClientRect();
      await userEvent.click(tab);
      await new Promise(requestAnimationFrame);
      await expect(tab.getBoundingClientRect().top).toBeCloseTo(top, 0);
    }
    scrollTo(0, 0);
  },
};

/** A link into closed tabs and disclosures opens each of them, then scrolls clear of the navbar. */
export const LinkIntoAClosedTab: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { location: { pathname: '/', hash: '#gr%C3%B6%C3%9Fe' } } },
  render: () => (
    <div style={{ paddingBottom: '100vh' }}>
      <Tabs>
        <TabItem value="Apps">An app runs your code.</TabItem>
        <TabItem value="Databases">
          <Tabs>
            <TabItem value="Redis">Redis keeps its data in memory.</TabItem>
            <TabItem value="PostgreSQL">
              <Details summary="Limits">
                <Heading level={2} id="größe">
                  Größe
                </Heading>
                <Admonition type="info">A disk can grow, but never shrink.</Admonition>
              </Details>
            </TabItem>
          </Tabs>
        </TabItem>
      </Tabs>
    </div>
  ),
  async play({ canvas }) {
    const heading = await canvas.findByRole('heading', { name: 'Größe' });
    await expect(heading).toBeVisible();
    await waitFor(() => expect(heading.getBoundingClientRect().top).toBeCloseTo(66, 0));
    scrollTo(0, 0);
  },
};

/** An icon is decoration: the label alone names the tab. */
export const WithIcons: Story = {
  render: (args) => (
    <Tabs {...args}>
      <TabItem value="cli" label="CLI" icon={<Terminal strokeWidth={1.75} />}>
        Run the command in the folder of your app.
      </TabItem>
      <TabItem value="web" label="Console" icon={<Globe strokeWidth={1.75} />}>
        Open the app, and choose Deploy.
      </TabItem>
    </Tabs>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('tab', { name: 'Console' }).querySelector('svg')).toBeVisible();
  },
};
