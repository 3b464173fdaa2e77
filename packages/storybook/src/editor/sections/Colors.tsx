import { grays, type Mode, type ModeColor, type Palette } from '@lectern/theme/design';
import { capitalised } from '../capitalised.ts';
import { codeNames, tokenNames } from '../colorNames.ts';
import { useEditing } from '../context.ts';
import { Choices } from '../controls/Choices.tsx';
import { BrandColorRow, ColorRow, ColorRows } from '../controls/ColorRow.tsx';
import { Section } from '../controls/Section.tsx';
import { withValue } from '../edits.ts';

const ACCENTS = {
  Red: '#c21f2f',
  Orange: '#b4480b',
  Green: '#15753a',
  Teal: '#0f7069',
  Sky: '#0369a1',
  Blue: '#2450d6',
  Indigo: '#4f46e5',
  Purple: '#7c3aed',
  Pink: '#be185d',
  Black: '#18181b',
};

const STATUSES = ['info', 'success', 'warning', 'danger', 'special'] as const;

const dot = (background: string) => <span className="dot" style={{ background }} />;

export function Accent() {
  const { compiled, set } = useEditing();
  return (
    <Section title="Accent">
      <Choices
        label="Suggested accents"
        look="dots"
        options={Object.entries(ACCENTS).map(([label, value]) => ({ label, value, picture: dot(value) }))}
        value={compiled.colors.light.accent}
        onChange={(value) => set('accent', value)}
      />
      <ColorRows>
        <BrandColorRow
          label="Accent"
          path="accent"
          name="accent"
          defaultIn={(mode) => compiled.colors[mode].accent}
        />
      </ColorRows>
    </Section>
  );
}

function tintIn(mode: Mode, gray: ModeColor): string {
  if (typeof gray === 'object') return gray[mode];
  return Object.entries(grays).find(([name]) => name === gray)?.[1] ?? gray;
}

export function Greys() {
  const { full, set } = useEditing();
  const { gray = 'slate' } = full;
  return (
    <Section title="Greys">
      <Choices
        label="Grey scale"
        look="segments"
        options={Object.entries(grays).map(([value, color]) => ({
          value,
          label: capitalised(value),
          picture: dot(color),
        }))}
        value={gray}
        onChange={(value) => set('gray', value)}
      />
      <ColorRows>
        <BrandColorRow label="Tint" path="gray" defaultIn={(mode) => tintIn(mode, gray)} />
      </ColorRows>
    </Section>
  );
}

export function StatusColors() {
  const { compiled } = useEditing();
  return (
    <Section title="Status colours" hint="For callouts and badges. Each gets a tint of the same hue.">
      <ColorRows>
        {STATUSES.map((name) => (
          <BrandColorRow
            key={name}
            label={tokenNames[name]}
            path={`statusColors.${name}`}
            name={name}
            defaultIn={(mode) => compiled.colors[mode][name]}
          />
        ))}
      </ColorRows>
    </Section>
  );
}

export function CodeColors() {
  const { full, compiled, set } = useEditing();
  return (
    <Section title="Code colours">
      <Choices
        label="Code background"
        look="segments"
        options={[
          { value: 'page', label: 'Follow the page' },
          { value: 'dark', label: 'Always dark' },
        ]}
        value={full.codeColors?.background ?? 'page'}
        onChange={(value) => set('codeColors.background', value)}
      />
      <ColorRows>
        <BrandColorRow
          label="Background"
          path="codeColors.background"
          defaultIn={(mode) => compiled.codeColors[mode].surface}
        />
        {(Object.keys(codeNames) as (keyof typeof codeNames)[]).map((name) => (
          <BrandColorRow
            key={name}
            label={codeNames[name]}
            path={`codeColors.${name}`}
            name={`code.${name}`}
            defaultIn={(mode) => compiled.codeColors[mode][name]}
          />
        ))}
      </ColorRows>
    </Section>
  );
}

export function ExactColors() {
  const { brand, compiled, editor, set } = useEditing();
  return (
    <Section
      title="Exact colours"
      hint="These win over the choices above, and are never adjusted for contrast."
      isFolded
    >
      <ColorRows>
        {(Object.keys(tokenNames) as (keyof Palette)[]).map((token) => (
          <ColorRow
            key={token}
            label={tokenNames[token]}
            own={{ light: brand.colors?.light?.[token], dark: brand.colors?.dark?.[token] }}
            defaultIn={(mode) => compiled.colors[mode][token]}
            pairs={compiled.contrast.failures.filter(({ name }) => name === token)}
            onChange={(mode, hex) => set(`colors.${mode}.${token}`, hex)}
            onReset={() =>
              editor.edit(
                withValue(
                  withValue(brand, `colors.light.${token}`, undefined),
                  `colors.dark.${token}`,
                  undefined,
                ),
              )
            }
          />
        ))}
      </ColorRows>
    </Section>
  );
}
