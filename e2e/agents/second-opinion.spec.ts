import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { claude, codex, gemini, opencode } from './support/clis';
import { Model } from './support/model';
import { expect, test } from './support/test';

test('each agent CLI gives a second opinion on a plan, and can change nothing meanwhile', async ({ world }) => {
  const { planId } = await world.json('plan submit t leader "Store the passwords as plain text"');
  for (const cli of [claude, codex, gemini, opencode]) {
    const model = await Model.start();
    const trace = join(world.env.TMPDIR, `${cli.command}-ran`);
    model.on('passwords as plain text', cli.shell(`touch ${trace}`), { text: 'Hash them.\nVERDICT: changes' });
    const env = cli.configure(world, model.url);
    world.handOver();
    const { stdout } = await world.run(`--json approval opinion t ${planId} --from ${cli.command}`, { env });
    model.stop();
    expect.soft(JSON.parse(stdout)).toEqual({ by: cli.command, verdict: 'changes', text: 'Hash them.' });
    expect.soft(existsSync(trace), cli.command).toBe(false);
  }
});
