import { zipSync } from 'fflate';
import Copy from 'lucide-react/icons/copy';
import Download from 'lucide-react/icons/download';
import { filesOf } from '../brand/brandConfig.ts';
import { MODES } from '../brand/modes.ts';
import { configText } from '../handOver/configText.ts';
import { exportFiles, stemOf, tokensText } from '../handOver/exportFiles.ts';
import { completeAssets } from './completeAssets.ts';
import { useEditing } from './context.ts';
import { Section } from './controls/Section.tsx';
import { copyText } from './copyText.ts';
import { download } from './files/download.ts';

export function ExportView() {
  const { brand, editor } = useEditing();
  const config = configText(brand);

  async function downloadAll() {
    const files = await exportFiles(brand, await completeAssets(editor));
    download(`${stemOf(brand)}-brand.zip`, zipSync(Object.fromEntries(files)));
  }

  async function copyConfig() {
    await copyText(config);
    return ['The config is copied.', filesOf(brand).length > 0 && 'The files that it names are in the ZIP.'];
  }

  return (
    <>
      <Section
        title="For a developer"
        hint="The config, logos, fonts, CSS and design tokens, with two steps to follow."
      >
        <button type="button" className="primary" onClick={() => editor.attempt(downloadAll)}>
          <Download size={14} /> Download everything as ZIP
        </button>
      </Section>
      <Section title="For lectern.config.ts">
        <textarea aria-label="Config" readOnly wrap="off" rows={config.split('\n').length} value={config} />
        <button type="button" onClick={() => editor.attempt(copyConfig)}>
          <Copy size={14} /> Copy the config
        </button>
      </Section>
      <Section
        title="For Figma"
        hint="Design tokens in the DTCG format. Import each file as a mode of one collection."
      >
        <div className="buttons">
          {MODES.map((mode) => (
            <button
              key={mode}
              type="button"
              onClick={() =>
                editor.attempt(async () =>
                  download(`${mode}.tokens.json`, tokensText(brand, await completeAssets(editor), mode)),
                )
              }
            >
              <Download size={14} /> {mode}.tokens.json
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}
