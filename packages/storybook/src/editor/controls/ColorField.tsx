import { useState } from 'react';
import { useEditing } from '../context.ts';
import { typedColor } from './typedColor.ts';

interface ColorFieldProps {
  label: string;
  value: string;
  /** The brand sets this colour. Otherwise it follows from others, and is shown more quietly. */
  isOwn: boolean;
  onChange: (hex: string) => void;
}

/** The browser's colour picker, and the colour as text. */
export function ColorField({ label, value, isOwn, onChange }: ColorFieldProps) {
  const { editor } = useEditing();
  const [typed, setTyped] = useState<{ text: string; isApplied: boolean }>();
  const hex = typedColor(value) ?? '#000000';

  function type(text: string) {
    // Three digits are a colour too, but most likely the first half of one.
    const color = /^#?[\da-f]{0,5}$/i.test(text.trim()) ? undefined : typedColor(text);
    setTyped({ text, isApplied: color !== undefined });
    if (color) onChange(color);
  }

  function finish() {
    setTyped(undefined);
    if (!typed || typed.isApplied || typed.text.trim() === '') return;
    const color = typedColor(typed.text);
    if (color) return onChange(color);
    editor.showMessage({
      kind: 'error',
      text: `"${typed.text}" is not an opaque colour. Write one such as #7c3aed, rgb(124 58 237) or teal.`,
    });
  }

  return (
    <span className="color" data-own={isOwn || undefined}>
      <input
        type="color"
        aria-label={`Pick ${label}`}
        value={hex}
        onChange={(event) => onChange(event.target.value)}
      />
      <input
        aria-label={label}
        spellCheck={false}
        autoComplete="off"
        maxLength={60}
        value={typed?.text ?? hex}
        onFocus={(event) => event.target.select()}
        onChange={(event) => type(event.target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </span>
  );
}
