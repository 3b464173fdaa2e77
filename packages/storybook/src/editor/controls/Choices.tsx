import { useId, type ReactNode } from 'react';

interface ChoicesProps {
  label: string;
  look: 'cards' | 'segments' | 'dots';
  options: { value: string; label: string; picture?: ReactNode }[];
  value: unknown;
  onChange: (value: string) => void;
}

/** Radio buttons that show what they choose. */
export function Choices({ label, look, options, value, onChange }: ChoicesProps) {
  const name = useId();
  return (
    <fieldset className={`choices ${look}`} aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={look === 'dots' ? option.label : undefined}>
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.picture}
          {look !== 'dots' && option.label}
        </label>
      ))}
    </fieldset>
  );
}
