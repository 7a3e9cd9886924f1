import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, MANIFEST, ROOT, run } from '../setup/run.mjs';

const HERE = join(ROOT, 'build/linux');
const { version, description, author } = MANIFEST;

/** Where each file goes in the package. */
const DEB_FILES = {
  'DEBIAN/postinst': 'build/linux/postinst',
  'DEBIAN/postrm': 'build/linux/postrm',
  'usr/share/applications/swarmdeck.desktop': 'build/linux/swarmdeck.desktop',
  'usr/share/pixmaps/swarmdeck.png': 'resources/icon.png',
  'usr/share/icons/hicolor/scalable/apps/swarmdeck.svg': 'resources/icon.svg',
  'usr/share/doc/swarmdeck/copyright': 'LICENSE',
};

/**
 * @param {string} unpacked The app's folder.
 * @param {string} out
 * @returns {void}
 */
export function packTar(unpacked, out) {
  const name = `swarmdeck-${version}-linux-${process.arch}`;
  const rename = `--transform=s,^${basename(unpacked)},${name},S`;
  run(['tar', '-czf', join(out, `${name}.tar.gz`), '--owner=0', '--group=0', rename, '-C', out, basename(unpacked)]);
}

/**
 * @param {string} unpacked The app's folder.
 * @param {string} out
 * @returns {void}
 */
export function packDeb(unpacked, out) {
  const tree = join(out, 'deb');
  rmSync(tree, { recursive: true, force: true });
  cpSync(unpacked, join(tree, 'opt/swarmdeck'), { recursive: true, verbatimSymlinks: true });
  for (const [to, from] of Object.entries(DEB_FILES)) {
    mkdirSync(dirname(join(tree, to)), { recursive: true });
    cpSync(join(ROOT, from), join(tree, to));
  }
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync('/opt/swarmdeck/swarmdeck', join(tree, 'usr/bin/swarmdeck'));

  const architecture = attempt(['dpkg', '--print-architecture']).stdout.trim();
  const size = Number.parseInt(attempt(['du', '-sk', tree]).stdout, 10);
  const fields = { version, architecture, size, author, description };
  const control = readFileSync(join(HERE, 'control'), 'utf8').replace(/\{(\w+)\}/g, (_, field) => fields[field]);
  writeFileSync(join(tree, 'DEBIAN/control'), control);

  // Whatever the builder's umask.
  run(['chmod', '-R', 'u=rwX,go=rX', tree]);
  // Chromium's sandbox uses this helper where user namespaces are closed to ordinary programs, as on Ubuntu 24.04.
  chmodSync(join(tree, 'opt/swarmdeck/chrome-sandbox'), 0o4755);
  run(['dpkg-deb', '--root-owner-group', '-Zzstd', '--build', tree, out]);
  rmSync(tree, { recursive: true });
}
