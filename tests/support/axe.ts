import axe from 'axe-core';

/** What axe finds in a page, or in the part of it that `within` selects. The other options are axe's own. */
export async function axeViolations(page, { within, ...options } = {}) {
  await page.evaluate(axe.source);
  return page.evaluate(
    async ([selector, given]) => {
      // Halfway through a fade, text has colours that nobody reads. A spinner never ends, nor does a fade that
      // follows the scroll position.
      for (const animation of document.getAnimations())
        if (animation.timeline === document.timeline && animation.effect.getTiming().iterations !== Infinity)
          animation.finish();
      const { violations } = await window.axe.run(selector ?? document, {
        resultTypes: ['violations'],
        ...given,
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [within, options],
  );
}
