import { expect, test } from 'vitest';
import { batchLauncher } from './launcher-script';

test('a batch file has no letter of a name outside ASCII, and no percent sign that would expand', () => {
  const env = { USERPROFILE: 'C:\\Users\\Zoë', LOCALAPPDATA: 'C:\\Users\\Zoë\\AppData\\Local' };
  const launcher = {
    runtime: `${env.LOCALAPPDATA}\\swarmdeck\\host.exe`,
    client: 'D:\\100% a\\c.cjs',
    isElectron: true,
  };
  expect(batchLauncher(launcher, env).split('\r\n').slice(1)).toEqual([
    '@setlocal',
    '@set ELECTRON_RUN_AS_NODE=1',
    '@"%LOCALAPPDATA%\\swarmdeck\\host.exe" --min-semi-space-size=4 "D:\\100%% a\\c.cjs" %*',
    '',
  ]);
});
