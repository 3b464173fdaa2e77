import { withPreset, type FontName, type FontRole } from '@lectern/theme/design';
import Upload from 'lucide-react/icons/upload';
import { useId } from 'react';
import { fontKey } from '../../brand/assets.ts';
import { fontFamiliesOf, type BrandConfig } from '../../brand/brandConfig.ts';
import { shownName } from '../../brand/fileNames.ts';
import { fontLibrary } from '../../brand/fontLibrary.ts';
import { useEditing } from '../context.ts';
import { FileButton } from '../controls/FileButton.tsx';
import { Section } from '../controls/Section.tsx';
import { withValue } from '../edits.ts';
import { readFontFiles } from '../files/readFontFiles.ts';
import { readUpload } from '../files/readUpload.ts';

type Font = FontName | string[];

const ON_DEVICE = 'From the reader’s device';

const listed: { font: Font; label: string; kind: string }[] = [
  { font: 'inter', label: 'Inter', kind: 'Sans serif' },
  { font: 'geist-mono', label: 'Geist Mono', kind: 'Monospace' },
  ...fontLibrary.map(({ files, label, kind }) => ({ font: files, label, kind })),
  { font: 'system', label: 'System sans serif', kind: ON_DEVICE },
  { font: 'system-serif', label: 'System serif', kind: ON_DEVICE },
  { font: 'system-rounded', label: 'System rounded', kind: ON_DEVICE },
  { font: 'system-mono', label: 'System monospace', kind: ON_DEVICE },
];

const KINDS = ['Your files', 'Sans serif', 'Serif', 'Monospace', ON_DEVICE];
const DEFAULT_FONTS = { text: 'inter', heading: undefined, code: 'geist-mono' } as const;

const valueOf = (font: Font | undefined) => (Array.isArray(font) ? fontKey(font) : (font ?? ''));

function withFont(brand: BrandConfig, role: FontRole, font: Font | undefined): BrandConfig {
  // The short form, such as `system`, stands for a font in each role.
  const fonts = typeof brand.fonts === 'string' ? withPreset(brand).fonts : brand.fonts;
  return withValue({ ...brand, fonts }, `fonts.${role}`, font);
}

function FontRow({ use: role, label }: { use: FontRole; label: string }) {
  const { brand, full, assets, editor } = useEditing();
  const id = useId();
  const own = fontFamiliesOf(full).map((font) => ({
    font,
    label: assets.fonts.get(fontKey(font))?.family ?? shownName(font[0] ?? ''),
    kind: 'Your files',
  }));
  const options = new Map([...own, ...listed].map((option) => [valueOf(option.font), option]));
  const canFollowText = role === 'heading' && !withPreset({ preset: brand.preset }).fonts.heading;

  const choose = (chosen: File[]) =>
    editor.attempt(async () => {
      const uploads = await Promise.all(
        chosen.map(async (file) => [file.name, await readUpload(file)] as const),
      );
      const { files, note } = await readFontFiles(new Map(uploads), role === 'heading');
      return [note, await editor.editWithFiles(files, (now) => withFont(now, role, [...files.keys()]))];
    });

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={valueOf(full.fonts[role] ?? DEFAULT_FONTS[role])}
        onChange={(event) => editor.edit(withFont(brand, role, options.get(event.target.value)?.font), role)}
      >
        {canFollowText && <option value="">Same as text</option>}
        {KINDS.map((kind) => {
          const members = [...options].filter(([, option]) => option.kind === kind);
          return (
            members.length > 0 && (
              <optgroup key={kind} label={kind}>
                {members.map(([value, option]) => (
                  <option key={value} value={value}>
                    {option.label}
                  </option>
                ))}
              </optgroup>
            )
          );
        })}
      </select>
      <FileButton
        accept=".woff2,.woff,.ttf,.otf"
        multiple
        aria-label={`${label}: choose font files`}
        onFiles={choose}
      >
        <Upload size={14} /> Files
      </FileButton>
    </div>
  );
}

export function Fonts() {
  return (
    <Section title="Fonts">
      <FontRow use="text" label="Text" />
      <FontRow use="heading" label="Headings" />
      <FontRow use="code" label="Code" />
    </Section>
  );
}
