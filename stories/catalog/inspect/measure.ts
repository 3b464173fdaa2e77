import { inWindow, shownIn, type Box } from '../frame/visibleBox.ts';

export interface Part {
  label: string;
  /** Absent when the part's selector matches nothing. */
  box?: Box;
  size?: string;
  padding?: string;
  gap?: string;
  radius?: string;
  type?: string;
}

const round = (length: number | string) => Math.round(parseFloat(String(length)) * 10) / 10;

/** `8px 12px` as `8, 12`, and nothing for none. */
function lengths(value: string): string | undefined {
  const numbers = value.split(' ').map((one) => (one.endsWith('%') ? one : round(one) || 0));
  return numbers.some(Boolean) ? numbers.join(', ') : undefined;
}

/** Size, line height and weight, as `14 / 22 · 600`. */
function typeOf({ fontSize, lineHeight, fontWeight }: CSSStyleDeclaration): string {
  return `${[fontSize, lineHeight].map(round).filter(Boolean).join(' / ')} · ${fontWeight}`;
}

/** Each part as it is rendered now, in px. */
export function measureParts(view: Window, anatomy: Record<string, string>): Part[] {
  return Object.entries(anatomy).map(([label, selector]) => {
    const [element] = shownIn(view.document, selector);
    if (!element) return { label };
    const box = element.getBoundingClientRect();
    const style = view.getComputedStyle(element);
    return {
      label,
      box: inWindow(box, view),
      size: `${Math.round(box.width)} × ${Math.round(box.height)}`,
      padding: lengths(style.padding),
      gap: lengths(style.gap),
      radius: lengths(style.borderRadius),
      type: element.textContent.trim() || element.matches('input') ? typeOf(style) : undefined,
    };
  });
}
