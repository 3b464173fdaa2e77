import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findPython } from './python.mjs';

/** Where the .NET SDK is put when it comes from conda-forge. Debian has no package of it. */
export const DOTNET_PREFIX = fileURLToPath(new URL('../node_modules/.cache/dotnet', import.meta.url));

export const DOTNET_ENV = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
  DOTNET_NOLOGO: '1',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};

function prints(program, args, expected) {
  const { stdout } = spawnSync(program, args, { encoding: 'utf8', env: { ...process.env, ...DOTNET_ENV } });
  return expected.test(stdout ?? '');
}

export const findDotnet = () =>
  ['dotnet', `${DOTNET_PREFIX}/lib/dotnet/dotnet`].find((dotnet) =>
    prints(dotnet, ['--version'], /^([89]|\d\d)\./),
  );

/** What runs the API reference's samples, beside curl and Node. */
export const TOOLCHAINS = [
  { name: 'Python 3 with the package "requests"', debian: 'python3-requests', isThere: findPython },
  {
    name: 'Go 1.18 or later',
    debian: 'golang-go',
    isThere: () => prints('go', ['version'], /go1\.(1[89]|[2-9]\d)/),
  },
  { name: 'Ruby', debian: 'ruby', isThere: () => prints('ruby', ['--version'], /^ruby/) },
  {
    name: 'PHP with its curl extension',
    debian: 'php-cli php-curl',
    isThere: () => prints('php', ['-m'], /^curl$/m),
  },
  {
    name: 'JDK 17 or later',
    debian: 'default-jdk-headless',
    isThere: () => prints('javac', ['--version'], / (1[7-9]|[2-9]\d)/),
  },
  { name: 'OpenSSL', debian: 'openssl', isThere: () => prints('openssl', ['version'], /SSL/) },
  { name: '.NET SDK 8 or later', isThere: findDotnet },
];
