// Run when the package is built: makes the shells that `prebuiltShell.ts` finds, and the icons' data.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXTRA_PARTS, extraModule } from '../model/extras.ts';

process.env.NODE_ENV = 'production';

const [{ openConfig }, { loadSite }, { describeBundle }, { ANY_BASE, savePrebuiltShell }, { runBundler }] =
  await Promise.all([
    import('./openConfig.ts'),
    import('../routes/loadSite.ts'),
    import('../bundle/browserBundle.ts'),
    import('../bundle/prebuiltShell.ts'),
    import('../bundle/runBundler.ts'),
  ]);

const root = mkdtempSync(join(tmpdir(), 'lectern-'));
for (const dev of [false, true]) {
  const flags = { root, out: join(root, 'dist'), base: ANY_BASE, dev };
  const config = await openConfig(flags);
  const site = await loadSite({ config, flags, locale: config.locales[0] });
  const extras = EXTRA_PARTS.map((part) => extraModule(part, config.placeOf()));
  savePrebuiltShell(site, describeBundle(await runBundler(site, extras, 'browser', []), ANY_BASE));
}
rmSync(root, { recursive: true });

(await import('../content/compile/iconSets.ts')).saveIconSets();
