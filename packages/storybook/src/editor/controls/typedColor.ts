import { clampChroma, formatHex, parse } from 'culori';

/** Any opaque CSS colour as `#rrggbb`. A design tool copies hex without the `#`, and a style sheet with a `;`. */
export function typedColor(text: string): string | undefined {
  const cleaned = text.trim().toLowerCase().replace(/;$/, '');
  try {
    const color = parse(/^[\da-f]+$/.test(cleaned) ? `#${cleaned}` : cleaned);
    return color && (color.alpha ?? 1) === 1 ? formatHex(clampChroma(color, 'oklch')) : undefined;
  } catch {
    return undefined;
  }
}
