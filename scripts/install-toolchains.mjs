import { spawnSync } from 'node:child_process';
import { installFromDebian } from './debian.mjs';
import { DOTNET_PREFIX, findDotnet, TOOLCHAINS } from './toolchains.mjs';

const missing = () => TOOLCHAINS.filter(({ isThere }) => !isThere());

const packages = missing().flatMap(({ debian }) => debian ?? []);
if (packages.length > 0) installFromDebian(`--no-install-recommends ${packages.join(' ')}`);
if (!findDotnet()) {
  const args = [
    'create',
    '--yes',
    '--prefix',
    DOTNET_PREFIX,
    '--override-channels',
    '-c',
    'conda-forge',
    'dotnet-sdk',
  ];
  ['micromamba', 'conda'].some((program) => spawnSync(program, args, { stdio: 'inherit' }).status === 0);
}

const names = missing().map(({ name }) => name);
if (names.length > 0) {
  console.error(`The long tests run the API samples in every language. Install these: ${names.join('; ')}.`);
  process.exit(1);
}
