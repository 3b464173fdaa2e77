import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isFile } from '../files/paths.ts';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** These turn off the browser's own network traffic, such as updates and sync. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const eachIn = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

export const onPath = (programs: string[]) => eachIn((process.env.PATH ?? '').split(delimiter), programs);

function usualPlaces(): string[] {
  const { LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': olderPrograms } = process.env;
  if (process.platform === 'win32')
    return eachIn([LOCALAPPDATA, PROGRAMFILES, olderPrograms], WINDOWS_PROGRAMS);
  if (process.platform !== 'darwin') return [];
  const apps = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return eachIn(['/Applications', join(homedir(), 'Applications')], apps);
}

/** The variable `CHROMIUM`, else a browser on the PATH or in its usual folder, else the one that Playwright downloads. */
export const findChromium = (playwrightsOwn: string): string | undefined =>
  process.env.CHROMIUM || [...onPath(PROGRAMS), ...usualPlaces(), playwrightsOwn].find(isFile);
