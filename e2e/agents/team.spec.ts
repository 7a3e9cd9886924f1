import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { App } from '../support/app';
import { claude, codex, outsideSandbox } from './support/clis';
import { eventually, type RealAgent } from './support/real-agent';
import { expect, test } from './support/test';

/** Nothing can be waited for when the point is that nothing happens. */
const IDLE_MS = 3000;

async function answerInWindow(app: App, agent: RealAgent, command: string, reason?: string) {
  await agent.asks(command);
  expect(await agent.status()).toMatchObject({ state: 'needs-you' });
  await expect(app.needsYou).toHaveText('Needs you 1');
  await app.needsYou.click();
  await expect(app.dialog).toContainText(command);
  if (reason) await app.dialog.getByRole('textbox').fill(reason);
  await app.dialog.getByRole('button', { name: reason ? /^(Reject|Deny)/ : /^(Approve|Allow once)/ }).click();
  await expect(app.dialog).toHaveCount(0);
}

test('Claude Code and Codex work as one team in safe mode', async ({ world, hire, openApp }) => {
  const [ann, bob] = [await hire('ann', claude), await hire('bob', codex)];
  const app = await openApp();
  world.handOver();
  await world.json('skill install');

  await test.step('each claims a task, commits, and wakes the other', async () => {
    await Promise.all([ann.spawn('Write the parser'), bob.spawn('Write the printer')]);
    for (const [agent, other] of [
      [ann, bob],
      [bob, ann],
    ]) {
      await agent.hears('Write the p');
      expect(agent.model.heard, 'the skill').toContain('- swarmdeck: ');
      await Promise.all([agent.reaches('idle'), other.reaches('idle')]);
      const { name, shell, model } = agent;
      world.write(join(agent.cwd, `${name}.txt`), name);
      world.handOver();
      const { id } = await world.json(`task create t "Part of ${name}" -o leader`);
      model.on(
        `Task ${id} is ready`,
        shell(`clawteam task update t ${id} --status in_progress`),
        shell(`git add -A && git commit -qm "Work of ${name}"`),
        shell(`clawteam task update t ${id} --status completed`),
        shell(`clawteam inbox send t ${other.name} "Over to you"`),
      );
      await world.json(`task update t ${id} --owner ${name}`);
      await other.hears(`From ${name}: Over to you`);
      expect(await world.json(`task get t ${id}`)).toMatchObject({ status: 'completed' });
      expect(world.git('log --format=%s swarmdeck/t', world.project)).toContain(`Work of ${name}`);
      expect(world.git('ls-files --others', agent.cwd)).toBe('');
    }
  });

  await test.step('a permission is allowed, and one denied, from the window', async () => {
    for (const [agent, run] of [
      [ann, ann.shell],
      [bob, outsideSandbox],
    ] as const) {
      await agent.reaches('idle');
      agent.model.on('Try one', run('git tag allowed-$CLAWTEAM_AGENT_NAME'));
      await agent.mail('Try one');
      await answerInWindow(app, agent, 'git tag allowed');
      await agent.reaches('idle');
      agent.model.on('Try another', run('git tag denied'));
      await agent.mail('Try another');
      await answerInWindow(app, agent, 'git tag denied', 'No more tags');
      await agent.hears('No more tags');
    }
    expect(world.git('tag', world.project)).toBe('allowed-ann\nallowed-bob');
  });

  await test.step('each is killed, and comes back with its history', async () => {
    for (const agent of [ann, bob]) {
      const { id } = await world.json(`task create t Unfinished -o ${agent.name}`);
      await agent.hears(`Task ${id} is ready`);
      await agent.reaches('idle');
      await agent.hasTrueTokens();
      process.kill((await agent.status()).pid, 'SIGKILL');
    }
    for (const agent of [ann, bob]) {
      await agent.hears('You have been restarted');
      expect(agent.model.heard).toContain('No more tags');
      expect(agent.model.timesHeard('## Your job')).toBe(1);
      // A new run is told again of what it has left unread.
      await eventually(() => agent.model.timesHeard('is ready: Unfinished')).toBe(2);
    }
  });

  await test.step('each can still commit and reach its team', async () => {
    for (const agent of [ann, bob]) {
      await agent.reaches('idle');
      const { name, shell, model } = agent;
      model.on(
        'Commit again',
        shell('git commit -q --allow-empty -m Resumed'),
        shell(`clawteam inbox send t leader "Back as ${name}"`),
      );
      await agent.mail('Commit again');
      await eventually(() => world.json('inbox peek t --agent leader').then(JSON.stringify)).toContain(
        `Back as ${name}`,
      );
      expect(world.git('log -1 --format=%s', agent.cwd)).toBe('Resumed');
    }
  });

  await test.step('the tokens are those reported, and an idle team asks for no more', async () => {
    for (const agent of [ann, bob]) await agent.reaches('idle');
    for (const agent of [ann, bob]) await agent.hasTrueTokens();
    const requests = ann.model.requestCount + bob.model.requestCount;
    await delay(IDLE_MS);
    expect(ann.model.requestCount + bob.model.requestCount).toBe(requests);
  });

  expect(world.read(join(world.home, '.codex/config.toml'))).not.toMatch(/hooks|clawteam/);
});
