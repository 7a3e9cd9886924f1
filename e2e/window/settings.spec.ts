import { join } from 'node:path';
import type { App } from '../support/app';
import { hasKeyring, startKeyring } from '../support/keyring';
import { expect, test } from '../support/playwright';

const KEY = 'sk-test-0123456789abcdefABCDEF';

async function openSection(app: App, name: string) {
  await app.button('Settings').click();
  await app.button(name, app.page.getByRole('navigation', { name: 'Settings' })).click();
}

const row = (app: App, name: string) => app.page.getByRole('article', { name, exact: true });
const field = (app: App, label: string) => app.page.getByLabel(label, { exact: true });

test("General changes the config, and confirms ClawTeam's skip_permissions", async ({ world, openApp }) => {
  world.write(join(world.home, '.clawteam/config.json'), { skip_permissions: true });
  await world.json('team spawn-team web');
  const app = await openApp();
  await openSection(app, 'General');
  await expect(app.page.getByText('only once you turn it on yourself')).toBeVisible();
  await expect(app.page.getByRole('switch')).not.toBeChecked();
  await app.page.getByRole('switch').click();
  await field(app, 'Worktree').selectOption('never');
  await field(app, 'User name').fill('kim');
  await app.page.keyboard.press('Enter');
  await expect
    .poll(() => world.json('config show'))
    .toMatchObject({ skip_permissions: { value: 'True' }, workspace: { value: 'never' }, user: { value: 'kim' } });
  await expect(field(app, 'Data folder')).toBeDisabled();
  await app.button('Back to teams').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('web');
});

test('a profile is made, tested, edited and removed', async ({ world, openApp }) => {
  world.executable('echoer', '#!/bin/sh\necho "$GREETING $1"');
  const app = await openApp();
  await openSection(app, 'Profiles');
  await app.button('New profile').click();
  await field(app, 'Name').fill('mine');
  await field(app, 'Command').fill("echoer 'two words'");
  await field(app, 'Variables').fill(`OPENAI_API_KEY=${KEY}`);
  await app.button('Save').click();
  await expect(app.page.getByRole('alert')).toContainText('looks like a key');
  await field(app, 'Variables').fill('GREETING=hi');
  await app.button('Save').click();
  await app.button('Test', row(app, 'mine')).click();
  await expect(row(app, 'mine').getByRole('status')).toHaveText('hi two words');

  await app.button('Edit', row(app, 'mine')).click();
  await field(app, 'Model').fill('m1');
  await app.button('Save').click();
  await expect(row(app, 'mine')).toContainText('m1');
  expect(await world.json('profile show mine')).toMatchObject({
    command: ['echoer', 'two words'],
    env: { GREETING: 'hi' },
  });

  await app.button('Edit', row(app, 'mine')).click();
  await app.button('Remove').click();
  await app.button('Remove for good').click();
  await expect(app.page.getByRole('heading', { name: 'No profiles' })).toBeVisible();
});

test('a key that ClawTeam stored is not shown, and survives an edit', async ({ world, openApp }) => {
  const file = world.write(join(world.home, '.clawteam/config.json'), {
    profiles: { old: { agent: 'claude', env: { ANTHROPIC_API_KEY: KEY } } },
  });
  const app = await openApp();
  await openSection(app, 'Profiles');
  await app.button('Edit').click();
  await expect(field(app, 'Variables')).toHaveValue('ANTHROPIC_API_KEY=<hidden>');
  await field(app, 'Variables').fill('ANTHROPIC_API_KEY=<hidden>\nA=1');
  await app.button('Save').click();
  await expect(row(app, 'old')).toBeVisible();
  expect(JSON.parse(world.read(file)).profiles.old.env).toEqual({ ANTHROPIC_API_KEY: KEY, A: '1' });
});

test('a new preset makes a profile, whose key goes into the keychain', async ({ world, openApp }) => {
  test.skip(!hasKeyring, 'needs gnome-keyring and D-Bus');
  const stopKeyring = await startKeyring(world);
  try {
    world.executable('claude', `#!/bin/sh\n[ "$ANTHROPIC_AUTH_TOKEN" = ${KEY} ] && echo "got $ANTHROPIC_AUTH_TOKEN"`);
    const app = await openApp();
    await openSection(app, 'Presets');
    await app.button('New preset').click();
    await field(app, 'Name').fill('corp');
    await field(app, 'Key name').fill('CORP_KEY');
    await field(app, 'Agent CLIs').fill('claude, codex');
    await app.button('Save').click();
    await app.button('Make a profile for claude', row(app, 'corp')).click();
    await app.button('Add key', row(app, 'CORP_KEY')).click();
    await field(app, 'Key').fill(KEY);
    await app.button('Store in keychain').click();
    await expect(row(app, 'CORP_KEY')).toContainText('In the keychain');
    await app.button('Test', row(app, 'claude-corp')).click();
    await expect(row(app, 'claude-corp').getByRole('status')).toHaveText('got <hidden>');
    await app.button('Remove', row(app, 'CORP_KEY')).click();
    await expect(row(app, 'CORP_KEY')).toContainText('Not set');
    await app.quit();
  } finally {
    await stopKeyring();
  }
});

test('with only system folders on PATH, the agent and git of a start-up file are found', async ({ world, openApp }) => {
  test.skip(process.platform === 'win32', 'Windows has no login shell');
  const gitLog = join(world.root, 'git.log');
  const claude = world.executable('claude', '#!/bin/sh\n');
  const repo = world.repo();
  world.executable('git', `#!/bin/sh\necho "$*" >> '${gitLog}'\nPATH=/usr/bin:/bin exec git "$@"`);
  world.write(gitLog, '');
  world.write(join(world.home, '.bash_profile'), `echo 'Welcome! PATH=/nowhere {'\nexport PATH='${world.bin}':$PATH\n`);
  const app = await openApp({ PATH: '/usr/bin:/bin', SHELL: '/bin/bash' });
  await openSection(app, 'Agent CLIs');
  await expect(app.page.getByRole('region', { name: 'Installed' })).toContainText(claude);
  await world.json(['spawn', 'subprocess', 'claude', '--workspace', '--repo', repo]);
  expect(world.read(gitLog)).toContain('worktree add');
});

test('a hook is added, tested and removed, the skill is installed, and the health is checked', async ({
  world,
  openApp,
}) => {
  world.executable('claude', '#!/bin/sh\n');
  const app = await openApp();
  await openSection(app, 'Hooks');
  await field(app, 'Event').selectOption('WorkerExit');
  await field(app, 'Command').fill('echo "bye $OH_AGENT_NAME"');
  await app.button('Add hook').click();
  await app.button('Test', row(app, 'WorkerExit')).click();
  await expect(row(app, 'WorkerExit')).toContainText('bye test-agent');
  expect(await world.json('hook list')).toMatchObject([{ event: 'WorkerExit' }]);
  await app.button('Remove').click();
  await expect(row(app, 'WorkerExit')).toHaveCount(0);

  await app.button('Skill').click();
  await app.button('Install', row(app, 'Claude Code')).click();
  await expect(row(app, 'Claude Code')).toContainText('Installed');
  expect(world.read(join(world.home, '.claude/skills/swarmdeck/SKILL.md'))).toContain('# Leading a team');

  await app.button('Health').click();
  await app.button('Check and repair').click();
  await expect(row(app, 'Agent CLIs')).toContainText('Claude Code');
});
