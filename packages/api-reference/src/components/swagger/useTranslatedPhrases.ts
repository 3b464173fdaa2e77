import { useCallback } from 'react';
import { defaultApiLabels } from '../../model/labels.ts';
import { defaultTryItLabels } from '../../sandbox/labels.ts';
import { useApiLabels } from '../ApiLabelsProvider.tsx';

const english = { ...defaultApiLabels, ...defaultTryItLabels };

/** Where Swagger UI writes a phrase of its own, the phrase, and the label that means the same. */
const PHRASES: [selector: string, phrase: string, label: keyof typeof english][] = [
  ['.opblock-section-header h4', 'Parameters', 'tryItParameters'],
  ['.opblock-section-header h4', 'Request body', 'tryItBody'],
  ['.opblock-section-header h4', 'Callbacks', 'callbacks'],
  ['.parameter__enum i', 'Available values', 'values'],
  ['.parameter__default i', 'Default value', 'default'],
  ['.parameter__deprecated', 'deprecated', 'deprecated'],
];

function replaceText(element: Element, phrase: string, text: string): void {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.nodeValue === phrase) walker.currentNode.nodeValue = text;
}

/**
 * A ref for the element around Swagger UI's parts. It has no setting for its text, so its phrases are replaced in the
 * page. React writes a text node only when its own text changes, so the replacements stay.
 */
export function useTranslatedPhrases() {
  const given = useApiLabels();
  return useCallback(
    (root: HTMLElement | null) => {
      const labels = { ...english, ...given };
      const changed = PHRASES.filter(([, , key]) => labels[key] !== english[key]);
      if (!root || changed.length === 0) return undefined;
      const translate = () => {
        for (const [selector, phrase, key] of changed)
          for (const element of root.querySelectorAll(selector)) replaceText(element, phrase, labels[key]);
      };
      translate();
      const observer = new MutationObserver(translate);
      observer.observe(root, { childList: true, subtree: true });
      return () => observer.disconnect();
    },
    [given],
  );
}
