import { Admonition, CodeBlock, PageHeader, Prose, Table } from '@lectern/theme';
import { DocsContext, DocsPage, useOf } from '@storybook/addon-docs/blocks';
import { useContext } from 'react';
import type { Entry } from '../entries/entry.ts';
import { entries } from '../entries/index.ts';
import { StoryFrame } from '../frame/StoryFrame.tsx';
import { Anatomy } from './Anatomy.tsx';
import { ItemType } from './ItemType.tsx';
import { Section, Words } from './Section.tsx';
import { StoryControls } from './StoryControls.tsx';
import { StoryLink } from './StoryLink.tsx';

function Keyboard({ keys }: Pick<Entry, 'keys'>) {
  if (!keys) return <Section title="Keyboard" note="It takes no focus, and has no keys of its own." />;
  return (
    <Section title="Keyboard">
      <Prose>
        <Table aria-label="Keys">
          <thead>
            <tr>
              <th>Key</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(keys).map(([names, result]) => (
              <tr key={names}>
                <td width="30%">
                  {names.split(/(, | or )/).map((part, at) => (at % 2 ? part : <kbd key={at}>{part}</kbd>))}
                </td>
                <td>{result}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Prose>
    </Section>
  );
}

/** The Docs page of every component, filled from its entry in `entries/`. */
export function ComponentPage() {
  const docs = useContext(DocsContext);
  const { id, title } = useOf('meta', ['meta']).csfFile.meta;
  const entry = entries[title];
  if (!entry) return <DocsPage />;
  const { shape, states, types } = entry;
  const storyAt = (name: string) => docs.storyById(`${id}--${name}`);
  const preview = storyAt(states[0]);
  const shown = [...states, ...Object.keys(types ?? {})].map((name) => storyAt(name).id);
  const others = docs
    .componentStories()
    .filter((one) => !shown.includes(one.id) && !one.tags.includes('mechanics'));
  const hasProps = Object.keys({ ...preview.argTypes, ...preview.subcomponents }).length > 0;

  return (
    <>
      <PageHeader title={title.split('/').at(-1) ?? title} lead={entry.purpose} />
      <Prose>
        <Admonition title="When not to use it">
          <Words>{entry.avoid}</Words>
        </Admonition>
      </Prose>
      <Section title="Preview">
        <StoryFrame storyId={preview.id} title="Preview" shape={shape} />
        {hasProps && <StoryControls storyId={preview.id} />}
      </Section>
      {types && (
        <Section
          title="Types"
          note="Each line of config is one entry of `navbar.items`, and follows your edits."
        >
          {Object.entries(types).map(([name, text]) => (
            <ItemType key={name} storyId={storyAt(name).id} text={text} />
          ))}
        </Section>
      )}
      {states.length > 1 && (
        <Section title="States">
          <div className="catalog-states" data-shape={shape}>
            {states.map(storyAt).map((story) => (
              <figure key={story.id}>
                <StoryFrame
                  storyId={story.id}
                  title={story.name}
                  shape={shape}
                  use={shape === 'page' || shape === 'dialog' ? 'picture' : 'live'}
                />
                <figcaption>
                  <StoryLink to={story.id}>{story.name}</StoryLink>
                </figcaption>
              </figure>
            ))}
          </div>
          {others.length > 0 && (
            <p className="catalog-more">
              More states:
              {others.map((story) => (
                <StoryLink key={story.id} to={story.id}>
                  {story.name}
                </StoryLink>
              ))}
            </p>
          )}
        </Section>
      )}
      <Anatomy storyId={storyAt(entry.anatomyOf ?? states[0]).id} entry={entry} />
      <Keyboard keys={entry.keys} />
      <Section title="What to write">
        <Prose>
          {Object.entries(entry.files).map(([file, code]) => (
            <CodeBlock key={file} title={file}>
              {code}
            </CodeBlock>
          ))}
        </Prose>
      </Section>
    </>
  );
}
