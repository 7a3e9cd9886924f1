import { expect, test } from 'vitest';
import { codex } from './codex';

async function argsWith(sessionId: string | undefined) {
  const given = ['--add-dir', '/a', '--search', '--add-dir=b'];
  const launch = { given, name: 'ann', cwd: '/w', isInteractive: true, permissions: 'safe', sessionId };
  const { args } = await codex.setUp(launch, { env: {}, clawteam: 'clawteam', writable: async () => ['/spool'] });
  return codex.args({ ...launch, given: [...given, ...args] }).join(' ');
}

test.skipIf(process.platform === 'win32')(
  "the person's folders stay writable on a resume, which refuses --add-dir",
  async () => {
    expect(await argsWith(undefined)).toMatch(/--add-dir \/a --search --add-dir=b .*--add-dir \/spool/);
    const resumed = await argsWith('id');
    expect(resumed).toMatch(/^resume --search .*writable_roots=\["\/a","\/w\/b","\/spool"\]/);
    expect(resumed).not.toContain('--add-dir');
  },
);
