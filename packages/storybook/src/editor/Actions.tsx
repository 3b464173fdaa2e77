import Redo from 'lucide-react/icons/redo-2';
import Undo from 'lucide-react/icons/undo-2';
import { encodeBrand } from '../brand/address.ts';
import { filesOf, type BrandConfig } from '../brand/brandConfig.ts';
import { isLibraryFile } from '../brand/fontLibrary.ts';
import { CUSTOM } from '../brand/menu.ts';
import { savedName, savedText } from '../handOver/exportFiles.ts';
import { completeAssets } from './completeAssets.ts';
import { useEditing } from './context.ts';
import { FileButton } from './controls/FileButton.tsx';
import { copyText } from './copyText.ts';
import { download } from './files/download.ts';
import { readSavedBrand } from './files/readSavedBrand.ts';
import { withFileName, readUpload } from './files/readUpload.ts';

const MAX_MEGABYTES = 100;

/** This page's address with the brand in it. Storybook's own may be an edit behind. */
function addressWith(brand: BrandConfig): string {
  const url = new URL(location.href);
  const others = url.searchParams
    .get('globals')
    ?.split(';')
    .filter((global) => !/^(brand|design):/.test(global));
  url.searchParams.set(
    'globals',
    [...(others ?? []), `brand:${CUSTOM}`, `design:${encodeBrand(brand)}`].join(';'),
  );
  url.search = url.search.replace(/%2F|%3A|%3B/g, decodeURIComponent);
  return url.href;
}

interface ActionsProps {
  isExporting: boolean;
  onExporting: (isExporting: boolean) => void;
}

export function Actions({ isExporting, onExporting }: ActionsProps) {
  const { brand, past, future, editor } = useEditing();

  const load = ([file]: [File, ...File[]]) =>
    editor.attempt(async () => {
      const saved = await withFileName(file.name, readSavedBrand(await readUpload(file, MAX_MEGABYTES)));
      return [`"${file.name}" is loaded.`, await editor.editWithFiles(saved.files, () => saved.brand)];
    });

  const save = async () => download(savedName(brand), savedText(brand, await completeAssets(editor)));

  async function share() {
    await copyText(addressWith(brand));
    const hasFiles = !filesOf(brand).every(isLibraryFile);
    return [
      'The link is copied.',
      hasFiles && 'It does not carry your logo or font files. To share those, send a saved file.',
    ];
  }

  return (
    <div className="actions">
      <button
        type="button"
        className="icon"
        aria-label="Undo"
        title="Undo"
        aria-disabled={past.length === 0}
        onClick={editor.undo}
      >
        <Undo size={16} />
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Redo"
        title="Redo"
        aria-disabled={future.length === 0}
        onClick={editor.redo}
      >
        <Redo size={16} />
      </button>
      <span className="gap" />
      <FileButton accept=".json" className="quiet" onFiles={load}>
        Load
      </FileButton>
      <button type="button" className="quiet" onClick={() => editor.attempt(save)}>
        Save
      </button>
      <button type="button" className="quiet" onClick={() => editor.attempt(share)}>
        Copy link
      </button>
      <button
        type="button"
        className={isExporting ? undefined : 'primary'}
        onClick={() => onExporting(!isExporting)}
      >
        {isExporting ? 'Back to editing' : 'Export'}
      </button>
    </div>
  );
}
