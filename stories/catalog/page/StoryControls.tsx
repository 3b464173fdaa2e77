import { Controls, DocsContext } from '@storybook/addon-docs/blocks';
import { useContext, useEffect } from 'react';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';

export function StoryControls({ storyId }: { storyId: string }) {
  const docs = useContext(DocsContext);
  const story = docs.storyById(storyId);
  // The table starts with the values that the story gets, and not the words or names that stand for them.
  useEffect(() => {
    docs.channel.emit(STORY_ARGS_UPDATED, {
      storyId: story.id,
      args: docs.getStoryContext(story).unmappedArgs,
    });
  }, [docs, story]);
  return <Controls of={story.moduleExport} />;
}
