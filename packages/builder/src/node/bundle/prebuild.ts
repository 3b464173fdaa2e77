// Run when the package is built: makes the shells that `prebuiltShell.ts` finds.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

process.env.NODE_ENV = 'production';

const [{ loadConfig }, { loadSite }, { describeBundle }, { ANY_BASE, savePrebuiltShell }, { runBundler }] =
  await Promise.all([
    import('../config/loadConfig.ts'),
    import('../routes/loadSite.ts'),
    import('./browserBundle.ts'),
    import('./prebuiltShell.ts'),
    import('./runBundler.ts'),
  ]);

const root = mkdtempSync(join(tmpdir(), 'lectern-'));
for (const dev of [false, true]) {
  const site = await loadSite(await loadConfig({ root, out: join(root, 'dist'), base: ANY_BASE, dev }));
  savePrebuiltShell(site.config, describeBundle(await runBundler(site, [], 'browser', []), ANY_BASE));
}
rmSync(root, { recursive: true });
