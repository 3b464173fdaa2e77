import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Installs a package if this is root on Debian, and says whether it did. */
export function installFromDebian(name) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update && apt-get install --yes ${name}`, { stdio: 'inherit', env });
  return true;
}
