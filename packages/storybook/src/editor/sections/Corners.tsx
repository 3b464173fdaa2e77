import { scales } from '@lectern/theme/design';
import { useId } from 'react';
import { useEditing } from '../context.ts';
import { Section } from '../controls/Section.tsx';

export function Corners() {
  const { compiled, set } = useEditing();
  const id = useId();
  const radius = compiled.radius.block ?? parseFloat(scales.radius.block);
  return (
    <Section title="Corners">
      <div className="field">
        <label htmlFor={id}>Radius</label>
        <input
          id={id}
          type="range"
          min={0}
          max={32}
          value={radius}
          onChange={(event) => set('radius', event.target.valueAsNumber)}
        />
        <span className="radius" style={{ borderStartEndRadius: radius }} aria-hidden>
          {radius} px
        </span>
      </div>
    </Section>
  );
}
