import axe from 'axe-core';
import { afterEach } from 'vitest';

/** Jumps to the end of every fade, whose halfway colours nobody reads. */
function settle() {
  for (const animation of document.getAnimations())
    if (animation.timeline === document.timeline && animation.effect?.getTiming().iterations !== Infinity)
      animation.finish();
}

// Checks each story as its play function left it: one render, two modes. No story can opt out.
afterEach(async () => {
  const { dataset } = document.documentElement;
  const shown = dataset.theme;
  const problems: string[] = [];
  for (const mode of ['light', 'dark']) {
    dataset.theme = mode;
    settle();
    const { violations } = await axe.run(document.body, {
      resultTypes: ['violations'],
      // This rule is about whole pages: a component on its own lies in no landmark.
      rules: { region: { enabled: false } },
    });
    for (const { id, help, nodes } of violations)
      problems.push(
        ...nodes.map((node) => `${mode} mode: ${help} (${id})\n${node.html}\n${node.failureSummary}`),
      );
  }
  dataset.theme = shown;
  if (problems.length > 0) throw new Error(problems.join('\n\n'));
});
