import { CodeBlock, Prose } from '@lectern/theme';
import { DocsContext } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState } from 'react';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { Args } from 'storybook/internal/types';
import { StoryFrame } from '../frame/StoryFrame.tsx';
import { Words } from './Section.tsx';
import { StoryControls } from './StoryControls.tsx';

/** One type of navbar item: what it does, its controls, and the config for their values. */
export function ItemType({ storyId, text }: { storyId: string; text: string }) {
  const docs = useContext(DocsContext);
  const story = docs.storyById(storyId);
  const [args, setArgs] = useState<Args>(docs.getStoryContext(story).args);
  useEffect(() => {
    const onUpdate = () => setArgs(docs.getStoryContext(story).args);
    docs.channel.on(STORY_ARGS_UPDATED, onUpdate);
    return () => docs.channel.off(STORY_ARGS_UPDATED, onUpdate);
  }, [docs, story]);

  return (
    <section className="catalog-type" aria-label={story.name}>
      <Prose>
        <h3>{story.name}</h3>
        <p>
          <Words>{text}</Words>
        </p>
      </Prose>
      <StoryFrame storyId={storyId} title={story.name} shape="wide" />
      <Prose>
        <CodeBlock>
          {JSON.stringify(args, null, 1)
            .replace(/\n */g, ' ')
            .replace(/ "(\w+)":/g, ' $1:')}
        </CodeBlock>
      </Prose>
      <details>
        <summary>Edit this item</summary>
        <StoryControls storyId={storyId} />
      </details>
    </section>
  );
}
