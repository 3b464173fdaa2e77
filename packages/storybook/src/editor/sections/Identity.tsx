import type { Mode } from '@lectern/theme/design';
import ImagePlus from 'lucide-react/icons/image-plus';
import X from 'lucide-react/icons/x';
import { MAX_TITLE_LENGTH, type BrandConfig } from '../../brand/brandConfig.ts';
import { useEditing } from '../context.ts';
import { FileButton } from '../controls/FileButton.tsx';
import { Section } from '../controls/Section.tsx';
import { withValue } from '../edits.ts';
import { readLogo, type LogoFile } from '../files/readLogo.ts';
import { withFileName, readUpload } from '../files/readUpload.ts';

/** A logo wider than this most likely has the name in it. */
const WORDMARK_RATIO = 2.5;

const withoutLogo = ({ logo: _logo, isWordmark: _isWordmark, ...brand }: BrandConfig) => brand;

function withLogo(brand: BrandConfig, mode: Mode, { name, ratio }: LogoFile): BrandConfig {
  if (mode === 'dark' && brand.logo) return withValue(brand, 'logo.srcDark', name);
  // The old logo's dark version would not match the new one.
  return { ...withoutLogo(brand), logo: { src: name }, ...(ratio > WORDMARK_RATIO && { isWordmark: true }) };
}

function LogoTile({ mode }: { mode: Mode }) {
  const { brand, assets, compiled, editor } = useEditing();
  const own = mode === 'light' ? brand.logo?.src : brand.logo?.srcDark;
  const url = assets.logos.get(own ?? brand.logo?.src ?? '');
  const label = mode === 'light' ? 'Logo' : 'Logo for dark mode';
  const { canvas, muted } = compiled.colors[mode];

  const choose = ([file]: [File, ...File[]]) =>
    editor.attempt(async () => {
      const logo = await withFileName(file.name, readLogo(file.name, await readUpload(file)));
      const warning = await editor.editWithFiles(new Map([[logo.name, logo.bytes]]), (now) =>
        withLogo(now, mode, logo),
      );
      return [logo.change && `"${file.name}" is now the logo. ${logo.change}`, warning];
    });

  return (
    <div className="logo" style={{ background: canvas, color: muted }}>
      <FileButton accept=".svg,.png,.jpg,.jpeg,.webp" aria-label={`${label}: choose a file`} onFiles={choose}>
        {url ? <img src={url} alt="" /> : <ImagePlus size={22} strokeWidth={1.5} />}
        {label}
      </FileButton>
      {own && (
        <button
          type="button"
          className="icon"
          aria-label={`Remove ${label.toLowerCase()}`}
          onClick={() =>
            editor.edit(mode === 'light' ? withoutLogo(brand) : withValue(brand, 'logo.srcDark', undefined))
          }
        >
          <X size={14} />
        </button>
      )}
    </div>
  );
}

export function Identity() {
  const { brand, set } = useEditing();
  return (
    <Section title="Name and logo">
      <input
        aria-label="Name"
        placeholder="Your product"
        maxLength={MAX_TITLE_LENGTH}
        value={brand.title ?? ''}
        onChange={(event) => set('title', event.target.value || undefined)}
      />
      <div className="logos">
        <LogoTile mode="light" />
        <LogoTile mode="dark" />
      </div>
      {brand.logo && (
        <label className="check">
          <input
            type="checkbox"
            checked={!brand.isWordmark}
            onChange={(event) => set('isWordmark', !event.target.checked || undefined)}
          />
          Show the name beside the logo
        </label>
      )}
    </Section>
  );
}
