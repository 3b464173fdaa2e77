import { Prose } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { lightDiagram, longCommand } from './samples.ts';

const html = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

const meta = {
  title: 'Theme/Content/Prose',
  component: Prose,
  argTypes: {
    children: { control: false },
    style: { table: { disable: true } },
    dangerouslySetInnerHTML: {
      name: 'HTML',
      description: 'The content as HTML, as the builder writes it.',
      table: { type: { summary: 'object' } },
    },
  },
  args: { style: { maxWidth: 'var(--lectern-size-article)' } },
} satisfies Meta<typeof Prose>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: html(`
    <h2>Custom domains</h2>
    <p>Every app gets an address under <code>stratus.example</code>. To serve it from a name of your own, <a href="#add">add the domain</a> and point its DNS at the platform. A certificate follows <strong>within a minute</strong>, and renews <em>by itself</em>.</p>
    <p>Press <kbd>Ctrl</kbd> <kbd>K</kbd> in the console to find an app, or run <a href="#cli"><code>stratus apps</code></a>.</p>
    <h3>Before you start</h3>
    <ul>
      <li>You can change the domain's DNS records.</li>
      <li>The app has been deployed once:<ol><li>its build succeeded;</li><li>its health check passed.</li></ol></li>
    </ul>
    <blockquote><p>A wildcard covers one level only, so <code>*.example.com</code> does not match <code>a.b.example.com</code>.</p></blockquote>
    <h4>Apex domains</h4>
    <p>Use an <abbr title="A CNAME that the DNS host resolves itself">ALIAS</abbr> record, <del>never</del> <mark>not a fixed address</mark>.</p>`),
};

export const ListsAndFootnotes: Story = {
  args: html(`
    <ul class="contains-task-list">
      <li class="task-list-item"><label><input type="checkbox" disabled checked> Add the domain</label></li>
      <li class="task-list-item"><label><input type="checkbox" disabled> Change the DNS record, and wait for the old one to expire from every cache between you and your readers</label></li>
    </ul>
    <dl><dt>Release</dt><dd>A build together with its settings.</dd><dt>Instance</dt><dd>One running copy of a release.</dd></dl>
    <hr>
    <p>Backups are kept for a week.<sup><a href="#fn-1" id="fnref-1" data-footnote-ref>1</a></sup></p>
    <section class="footnotes"><h2 class="sr-only">Footnotes</h2><ol><li id="fn-1"><p>Longer on paid plans. <a href="#fnref-1" data-footnote-backref aria-label="Back to reference 1">↩</a></p></li></ol></section>`),
};

/** Tables, disclosures and code written as plain HTML look like the components. */
export const PlainHtml: Story = {
  args: html(`
    <table><thead><tr><th>Record</th><th>Points at</th></tr></thead><tbody><tr><td>CNAME</td><td>storefront.stratus.example</td></tr></tbody></table>
    <details open><summary>Check the record</summary><pre><code>dig +short shop.example.com</code></pre></details>`),
};

/** At 320px nothing makes the page scroll sideways. */
export const Narrow: Story = {
  args: {
    style: { width: 288 },
    ...html(`
      <h2>Donaudampfschifffahrtsgesellschaftskapitän</h2>
      <p><a href="#long">https://console.stratus.example/organisations/acme/apps/storefront/settings</a> and <code>STRATUS_DATABASE_CONNECTION_POOL_MAXIMUM_SIZE</code></p>
      <p><img src="${lightDiagram}" width="1280" height="360" alt="Three linked boxes"></p>
      <iframe title="A tour of the console" width="560" height="80"></iframe>
      <pre tabindex="0"><code>${longCommand}</code></pre>`),
  },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector('.lectern-prose')?.scrollWidth).toBe(288);
  },
};
