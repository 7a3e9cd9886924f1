import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import which from 'which';
import type { World } from './world';

export const hasKeyring =
  process.platform === 'linux' &&
  ['dbus-daemon', 'dbus-send', 'gnome-keyring-daemon'].every((program) => which.sync(program, { nothrow: true }));

/** A real Secret Service on the world's own bus, with its store in the world's home. Gives the way to stop it. */
export async function startKeyring(world: World): Promise<() => Promise<void>> {
  const address = world.env.DBUS_SESSION_BUS_ADDRESS;
  const options = { env: { ...world.env, XDG_RUNTIME_DIR: world.folder('runtime') }, cwd: world.root };
  // With no service folders, so that the bus starts nothing by itself.
  const config = world.write(
    `${world.root}/bus.conf`,
    `<busconfig><type>session</type><listen>${address}</listen><policy context="default">
     <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  );
  const bus = spawn('dbus-daemon', [`--config-file=${config}`, '--nofork', '--print-address'], options);
  await once(bus.stdout, 'data');
  const keyring = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], options);
  keyring.stdin.end('scratch password');
  const stop = async () => {
    await end(keyring);
    await end(bus);
  };
  const ask = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/', 'org.freedesktop.DBus.ListNames'];
  for (const deadline = Date.now() + 10_000; Date.now() < deadline;) {
    const { stdout } = await promisify(execFile)('dbus-send', ask, options);
    if (stdout.includes('org.freedesktop.secrets')) return stop;
  }
  await stop();
  throw new Error('gnome-keyring-daemon did not start');
}

async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}
