import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { packDeb, packTar } from './linux/archives.mjs';
import { installDependencies, installMacKeychains } from './setup/dependencies.mjs';
import { provideElectron } from './setup/electron.mjs';
import { npm, ROOT, run, say, stop } from './setup/run.mjs';

const FORMATS = { darwin: ['dmg', 'zip'], win32: ['nsis'], linux: ['deb', 'tar.gz', 'AppImage'] }[process.platform];
/** electron-builder would download tools for these, and dpkg and tar make them as well from its unpacked app. */
const OWN_FORMATS = { deb: packDeb, 'tar.gz': packTar };
/** A workflow passes a secret that does not exist as an empty variable, which would be taken for a bad certificate. */
const SIGNING_SECRET = /^((WIN_)?CSC_|APPLE_)/;

const { positionals } = parseArgs({
  allowPositionals: true,
});
const unknown = positionals.find((format) => format !== 'dir' && !FORMATS.includes(format));
if (unknown) stop(`"${unknown}" cannot be made on this system. Choose among: dir ${FORMATS.join(' ')}`);
for (const [name, value] of Object.entries(process.env))
  if (SIGNING_SECRET.test(name) && !value) delete process.env[name];

installDependencies();
const electron = provideElectron();
if (electron.isStandIn) say('These packages are for trying out. Make a release where Electron can be downloaded.');
const formats = positionals.length > 0 ? positionals : usualFormats();
const out = resolve(ROOT, 'dist');

if (process.platform === 'darwin') installMacKeychains();
run(npm('run', '--silent', 'build'));
run([
  process.execPath,
  'node_modules/electron-builder/cli.js',
  '--config=build/electron-builder.yml',
  '--publish=never',
  ...(electron.isStandIn
    ? [`--config.electronDist=${electron.folder}`, `--config.electronVersion=${electron.version}`]
    : []),
  ...systemOptions(formats.filter((format) => !(format in OWN_FORMATS))),
]);
const unpacked = resolve(out, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
for (const format of formats) OWN_FORMATS[format]?.(unpacked, out);

/** @returns {string[]} */
function usualFormats() {
  if (!electron.isStandIn || process.platform !== 'linux') return FORMATS;
  say('The AppImage is left out, since its tools come from the same place as Electron. Name it to try all the same.');
  return Object.keys(OWN_FORMATS);
}

/**
 * @param {string[]} targets
 * @returns {string[]}
 */
function systemOptions(targets) {
  if (process.platform === 'linux') return ['--linux', ...new Set(['dir', ...targets])];
  if (process.platform === 'win32') return ['--win', ...targets];
  // Apple silicon runs nothing that is not signed at least in this nameless way.
  const unsigned = ['--config.mac.identity=-', '--config.mac.hardenedRuntime=false'];
  return ['--mac', ...targets, '--arm64', '--x64', ...(process.env.CSC_LINK ? [] : unsigned)];
}
