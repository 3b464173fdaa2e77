import { useEffect } from 'react';
import { decodePath } from '../../model/index.ts';
import { useThemeLocation } from '../../provider/context.ts';
import { reveal } from '../reveal.ts';

/** When a link points into an inactive tab or a closed disclosure, opens it and scrolls there. */
export function useRevealedAnchor(): void {
  const { pathname, hash } = useThemeLocation();

  useEffect(() => {
    let frame = 0;
    // A frame later, remembered tabs have been restored, which may have hidden the target.
    const show = (fragment = '') => {
      cancelAnimationFrame(frame);
      if (fragment.length < 2) return;
      frame = requestAnimationFrame(() => {
        const name = decodePath(fragment.slice(1));
        const target = document.getElementById(name) ?? document.getElementsByName(name)[0];
        if (!target || !reveal(target)) return;
        target.scrollIntoView();
        // A router's own attempt came while the target was hidden.
        target.focus({ preventScroll: true });
      });
    };
    // Following the same link twice changes no address, though the reader may have closed its target since.
    const onClick = ({ target, ctrlKey, metaKey, shiftKey }: MouseEvent) => {
      const link = target instanceof Element && target.closest('a');
      if (link && link.pathname === location.pathname && !(ctrlKey || metaKey || shiftKey)) show(link.hash);
    };

    show(hash);
    document.addEventListener('click', onClick);
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('click', onClick);
    };
  }, [pathname, hash]);
}
