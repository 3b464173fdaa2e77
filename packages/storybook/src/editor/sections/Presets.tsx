import { compileBrand, fontStacks, presets, type PresetName } from '@lectern/theme/design';
import { useMemo } from 'react';
import { capitalised } from '../capitalised.ts';
import { useEditing } from '../context.ts';
import { Choices } from '../controls/Choices.tsx';
import { Section } from '../controls/Section.tsx';

function Thumbnail({ preset }: { preset: PresetName }) {
  const { colors, codeColors, fonts, radius } = useMemo(() => compileBrand({ preset }), [preset]);
  const font = fonts.heading ?? fonts.text;
  const borderRadius = (radius.block ?? 10) / 3;
  return (
    <span className="thumbnail" style={{ background: colors.light.canvas }} aria-hidden>
      <b
        style={{
          color: colors.light.heading,
          fontFamily: typeof font === 'string' ? fontStacks[font] : undefined,
        }}
      >
        Aa
      </b>
      <i style={{ background: colors.light.accent, borderRadius }} />
      <i
        style={{
          background: codeColors.light.scheme === 'dark' ? codeColors.light.surface : colors.light.fill,
          borderRadius,
        }}
      />
    </span>
  );
}

export function Presets() {
  const { brand, editor } = useEditing();
  const { title, logo, isWordmark, preset = 'classic', ...changes } = brand;
  const hasChanges = Object.keys(changes).length > 0;
  function start(name: string) {
    editor.edit(
      { title, logo, isWordmark, ...(name !== 'classic' && { preset: name as PresetName }) },
      'preset',
    );
    if (hasChanges)
      editor.showMessage({
        kind: 'note',
        text: 'Colours, fonts and corners are now the preset’s. Undo brings yours back.',
      });
  }
  return (
    <Section title="Start from">
      <Choices
        label="Preset"
        look="cards"
        options={(Object.keys(presets) as PresetName[]).map((value) => ({
          value,
          label: capitalised(value),
          picture: <Thumbnail preset={value} />,
        }))}
        value={preset}
        onChange={start}
      />
      {hasChanges && (
        <button type="button" className="link" onClick={() => start(preset)}>
          Reset to {capitalised(preset)}
        </button>
      )}
    </Section>
  );
}
