import type { ComponentProps, MouseEvent } from 'react';
import { SELECT_STORY } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** The props of a link to a story or a Docs page. A click keeps the toolbar's choices. */
export function linkTo(storyId: string) {
  return {
    href: `./?path=/${storyId.endsWith('--docs') ? 'docs' : 'story'}/${storyId}`,
    target: '_top',
    onClick(event: MouseEvent) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      addons.getChannel().emit(SELECT_STORY, { storyId });
    },
  };
}

export function StoryLink({ to, children, ...props }: ComponentProps<'a'> & { to: string }) {
  return (
    <a {...props} {...linkTo(to)}>
      {children}
    </a>
  );
}
