import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import type { App } from '../support/app';
import { PROJECT_FILES } from '../support/project-files';
import type { World } from '../support/world';

export interface Shot {
  name: string;
  /** Starts from a freshly loaded window. False means that this scene has no such thing. */
  open?(): Promise<unknown>;
  /** Undoes `open`, where that is quicker than loading the window again. */
  close?(): Promise<unknown>;
}

export async function loadAfresh(app: App): Promise<void> {
  await app.page.evaluate(() => localStorage.clear());
  await app.page.reload();
  await app.button('New team').waitFor();
}

const slug = (label: string): string => label.toLowerCase().replaceAll(' ', '-');

async function clickWithin(timeout: number, locator: Locator): Promise<boolean> {
  const isThere = await locator
    .first()
    .waitFor({ timeout })
    .then(
      () => true,
      () => false,
    );
  if (isThere) await locator.first().click();
  return isThere;
}

/** What has not shown after `patienceMs` is taken to be missing from the scene. */
export async function shotsOf(world: World, app: App, patienceMs = 1500): Promise<Shot[]> {
  const { page } = app;
  const clickIfThere = (locator: Locator): Promise<boolean> => clickWithin(patienceMs, locator);
  await page.getByRole('tab').first().waitFor();
  const tabs = (await page.getByRole('tab').allTextContents()).map((text) => text.replace(/\d+$/, ''));
  const closeDialog = async (): Promise<void> => {
    await page.keyboard.press('Escape');
    await app.dialog.waitFor({ state: 'detached' });
  };
  const byButton = (label: string): Shot => ({
    name: slug(label),
    open: () => clickIfThere(app.button(label)),
    close: closeDialog,
  });
  const inTeamMenu = (label: string): Shot => ({
    name: slug(label),
    open: () => app.fromTeamMenu(label),
    close: closeDialog,
  });
  const inSettings = (label: string): Shot => ({
    name: `settings-${slug(label)}`,
    open: async () => {
      await app.button('Settings').click();
      await app.button(label, page.getByRole('navigation', { name: 'Settings' })).click();
    },
    close: () => app.button('Back to teams').click(),
  });
  const onTab = (tab: string, name: string, then: () => Promise<unknown>): Shot => ({
    name,
    open: () => app.openTab(tab).then(then),
  });
  const inTemplateEditor = (mode: string): Shot => ({
    name: `template-${slug(mode)}`,
    open: async () => {
      for (const label of ['Templates', 'Copy']) await app.button(label).click();
      await app.choose(mode);
    },
  });
  const inInspector = (part: string): Shot =>
    onTab('Board', `inspector-${slug(part)}`, async () => {
      const hasCard = await clickIfThere(app.column('Completed').getByRole('listitem'));
      return hasCard && app.choose(part, app.inspector);
    });

  return [
    ...tabs.map((tab) => ({ name: slug(tab), open: () => app.openTab(tab), close: () => app.openTab(tabs[0]) })),
    onTab('Board', 'inspector-task', () => clickIfThere(page.locator('[data-task]'))),
    onTab('Overview', 'inspector-agent', () =>
      clickIfThere(page.getByRole('navigation', { name: 'Agents' }).getByRole('button')),
    ),
    onTab('Board', 'dock', () => app.button('Terminal dock').click()),
    onTab('Terminals', 'terminals-focus', () => clickIfThere(app.button('Focus'))),
    onTab('Terminals', 'terminals-find', async () => {
      if (!(await clickIfThere(app.button('Type to several')))) return false;
      await app.button('Find').first().click();
      return page.keyboard.type('test');
    }),
    onTab('Terminals', 'shortcuts', () => page.keyboard.press('ControlOrMeta+/')),
    byButton('Command palette'),
    {
      name: 'quit',
      open: async () =>
        (await page.getByRole('navigation', { name: 'Agents' }).getByRole('button').count()) > 1 && app.pressClose(),
    },
    onTab('Board', 'board-lanes', () => clickIfThere(app.button('Lanes'))),
    onTab('Graph', 'graph-agents', () => app.choose('Agents')),
    onTab('Activity', 'activity-replay', () => clickIfThere(page.getByRole('slider', { name: 'Replay' }))),
    inTemplateEditor('Form'),
    inTemplateEditor('TOML'),
    ...['Plan', 'Diff', 'History'].map(inInspector),
    onTab('Board', 'board-selected', async () => {
      if (!(await clickIfThere(page.locator('[data-task]')))) return false;
      return page.keyboard.press('ControlOrMeta+a');
    }),
    onTab('Board', 'delete-task', async () => {
      const hasCard = await clickIfThere(page.locator('[data-task]'));
      return hasCard && app.button('Delete task').click();
    }),
    onTab('Terminals', 'save-arrangement', async () => {
      const hasMenu = await clickIfThere(app.button('Arrangements'));
      return hasMenu && page.getByRole('menuitem', { name: 'Save this arrangement…' }).click();
    }),
    {
      name: 'needs-you-lines',
      open: async () => {
        await app.needsYou.click();
        if (!(await clickIfThere(app.dialog.getByRole('button', { name: /^Plan from/ }).last()))) return false;
        await app.dialog.getByRole('radio', { name: /Lines|Changes/ }).click();
        await app.button('Add a comment to line 3').last().click();
        return page.keyboard.type('What about empty input?');
      },
    },
    { name: 'needs-you', open: () => app.needsYou.click(), close: closeDialog },
    {
      name: 'import',
      open: async () => {
        for (const [file, text] of Object.entries(PROJECT_FILES)) world.write(join(world.root, 'shop', file), text);
        await app.fromTeamMenu('Import');
        await app.dialog.getByLabel('File or folder').fill(world.folder('shop'));
        await app.dialog.getByLabel('Accept setup').waitFor();
      },
      close: closeDialog,
    },
    {
      name: 'projects-roles',
      open: async () => {
        await app.button('Projects').click();
        await app.choose('Roles');
        await app.button('librarian.md').click();
      },
    },
    { name: 'templates', open: () => app.button('Templates').click() },
    {
      name: 'new-team-placement',
      open: async () => {
        await app.button('New team').first().click();
        await page.getByText('Where each role runs').click();
        await page
          .getByLabel(/ runs on$/)
          .first()
          .selectOption('Kubernetes');
        await page.getByLabel('Namespace').scrollIntoViewIfNeeded();
      },
      close: closeDialog,
    },
    {
      name: 'machines',
      open: async () => {
        await world.json('machine listen --port 0');
        await app.button('Machines').click();
        await app.button('Invite a worker').click();
      },
    },
    inSettings('Installation'),
    inSettings('Shared server'),
    ...['New team', 'New task', 'Land', 'Recently removed'].map(byButton),
    ...[
      'Team settings',
      'Add an agent',
      'Agents on demand',
      'Plan a goal',
      'Delivery report',
      'Team memory',
      'Schedules',
      'Snapshots',
      'Clean up team',
    ].map(inTeamMenu),
    ...['General', 'Window', 'Profiles', 'Presets', 'Agent CLIs', 'Skill', 'Notifications', 'Hooks', 'Browser'].map(
      inSettings,
    ),
    ...['Profile', 'Preset'].map((kind) => ({
      name: `settings-new-${slug(kind)}`,
      open: async () => {
        await inSettings(`${kind}s`).open();
        await app.button(`New ${slug(kind)}`).click();
      },
    })),
    {
      name: 'settings-health',
      open: async () => {
        await inSettings('Health').open();
        await app.button('Check and repair').click();
        await page.getByText('Findings').waitFor();
      },
    },
    // Last, because the strip stays.
    {
      name: 'harness',
      open: async () => {
        const [{ name: team }] = await world.json('team discover');
        await world.json(['harness', 'start', '-t', team, '-g', 'Ship the first release']);
        await app.button('Advance').click();
      },
    },
  ];
}
