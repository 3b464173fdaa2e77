import type { StyleHooks } from '../inspect/styleHooks.ts';
import { Section } from './Section.tsx';

/** A length in px, and the first font of a list. */
const readable = (name: string, value: string) =>
  name.includes('-font-')
    ? value.split(',')[0]
    : value.replace(/^[\d.]+rem$/, (rem) => `${parseFloat(rem) * 16}px`);

export function Tokens({ tokens = [], classes = [] }: Partial<StyleHooks>) {
  return (
    <Section
      title="Tokens and class names"
      note="Read from the style rules of the component and its states. Each token is a CSS variable that starts with `--lectern-`."
    >
      <ul className="catalog-tokens" aria-label="Tokens">
        {tokens.map(({ name, value }) => (
          <li key={name} title={`${name}: ${value}`}>
            {name.includes('-color-') && <i style={{ background: value }} />}
            <code>{name.replace('--lectern-', '')}</code> <span>{readable(name, value)}</span>
          </li>
        ))}
      </ul>
      <ul className="catalog-classes" aria-label="Class names">
        {classes.map((name) => (
          <li key={name}>.{name}</li>
        ))}
      </ul>
    </Section>
  );
}
