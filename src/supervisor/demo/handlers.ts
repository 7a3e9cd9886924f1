import { join } from 'node:path';
import { quote } from 'shlex';
import { randomHex } from '../../core/ids';
import type { Environment } from '../../core/protocol/messages';
import { ownBundle, ownRuntime } from '../../wire/own-files';
import { typedPath } from '../../wire/typed-path';
import { baseEnvironment, findExecutable } from '../agents/environment';
import { git } from '../git/git';
import { inspectRepository } from '../git/repository';
import type { GroupHandlers } from '../handler';
import { writeRecord, writeText } from '../store/files';
import type { Launcher } from '../templates/launcher';
import { DEMO_GOAL, DEMO_SCRIPT, demoTemplate } from './team';

/** So that the demo needs no git identity. */
const SCRATCH_SETTINGS = {
  'user.name': 'Swarmdeck demo',
  'user.email': 'demo@scripted.invalid',
};

export function demoHandlers(dataDir: string, launcher: Launcher): GroupHandlers<'demo'> {
  return {
    async 'demo.launch'({ repo: given, placement }, { caller }) {
      const team = `demo-${randomHex(6)}`;
      const folder = join(dataDir, 'demo', team);
      const repo = given
        ? (await inspectRepository(typedPath(caller.cwd, given))).root
        : await makeScratchRepository(join(folder, 'repo'));
      const script = join(folder, 'script.json');
      await writeRecord(script, DEMO_SCRIPT);
      const template = demoTemplate([ownRuntime(), ownBundle('scripted-agent'), script], await nodeCommand(caller.env));
      const options = { team, goal: DEMO_GOAL, repo, workspace: true, waitsForSetUp: true, command: [], settings: {} };
      return { ...(await launcher.launch(template, { ...options, placement }, caller)), repo };
    },
  };
}

async function makeScratchRepository(root: string): Promise<string> {
  await writeText(join(root, 'README.md'), "A scratch repository for Swarmdeck's demo. It is safe to delete.\n");
  await git(root, ['init', '--initial-branch', 'main']);
  for (const setting of Object.entries(SCRATCH_SETTINGS)) await git(root, ['config', ...setting]);
  await git(root, ['add', '--all']);
  await git(root, ['commit', '--no-gpg-sign', '--message', 'Start the project']);
  return root;
}

/** How a shell line runs JavaScript, also where Node is not installed. */
async function nodeCommand(env: Environment | undefined): Promise<string> {
  if (await findExecutable('node', await baseEnvironment(env))) return 'node';
  if (process.platform === 'win32') return `set ELECTRON_RUN_AS_NODE=1&& "${ownRuntime()}"`;
  return `ELECTRON_RUN_AS_NODE=1 ${quote(ownRuntime())}`;
}
