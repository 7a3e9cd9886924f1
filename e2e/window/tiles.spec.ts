import type { App } from '../support/app';
import { openChromium, serveBoard } from '../support/browser';
import { expect, test } from '../support/playwright';
import { screenOf, spawnShellAgents } from '../support/shell-agents';

const FOUR = ['ada', 'bob', 'cy', 'dee'];
/** Answers each line, so that what reached the program can be told from the terminal's echo. */
const LISTENER = 'echo "I am $0"; while read -r line; do echo "got [$line] $(stty size)"; done';

const order = ({ page }: App) =>
  page
    .locator('section[aria-label$=" terminal"]')
    .evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel.split(' ')[0]));
const input = (app: App, name: string) => app.tile(name).locator('textarea');

test('four tiles: keyboard, typing to several, layouts, arrangements and a shell', async ({ world, openApp }) => {
  await spawnShellAgents(world, FOUR, LISTENER);
  const app = await openApp();
  const { page } = app;
  const whoGot = async (line: string) => {
    const screens = await Promise.all(FOUR.map((name) => screenOf(world, name)));
    return FOUR.filter((_, index) => screens[index].includes(`got [${line}]`));
  };
  await app.resize(1440, 900);

  await test.step('by keyboard alone: into the second tile, out by the shortcut that it shows, to the board', async () => {
    await page.keyboard.press('ControlOrMeta+4');
    await expect(app.screen('bob')).toContainText('I am bob');
    await page.keyboard.press('ControlOrMeta+Shift+J');
    await expect(input(app, 'bob')).toBeFocused();
    const outline = (name) => app.tile(name).evaluate((tile) => getComputedStyle(tile).borderColor);
    expect(await outline('bob')).not.toBe(await outline('ada'));
    await page.keyboard.type('only me?\n');
    await expect.poll(() => whoGot('only me?')).toEqual(['bob']);
    await expect(app.tile('bob').getByText(/L to leave/)).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Shift+L');
    await expect(page.getByRole('tab', { name: 'Terminals' })).toBeFocused();
    await page.keyboard.press('ControlOrMeta+2');
    await expect(page.getByRole('tab', { selected: true })).toHaveAccessibleName('Board');
    await app.openTab('Terminals');
  });

  await test.step('keys go to the ticked tiles, but not into a dialog', async () => {
    await world.json(['agent', 'type', 'web', 'dee', '\x16\x1b]7501;state=blocked\x16\x07\r']);
    await expect(app.tile('dee')).toContainText('Asking');
    await app.button('Type to several').click();
    await page.getByRole('checkbox', { name: 'Type to cy' }).uncheck();
    await app.typeInto('ada', 'together');
    await expect.poll(() => whoGot('together')).toEqual(['ada', 'bob']);
    await app.button('Type to several').click();
  });

  await test.step('an arrangement is made, saved and brought back', async () => {
    await app.tile('cy').locator('header').dragTo(app.tile('ada'));
    await app.button('All shown').click();
    await page.getByRole('menuitemcheckbox', { name: 'dee' }).click();
    await page.keyboard.press('Escape');
    await expect.poll(() => order(app)).toEqual(['cy', 'ada', 'bob']);
    await app.button('Focus').click();
    await app.button('Show bob').click();
    await expect(input(app, 'bob')).toBeFocused();
    const width = async (name) => (await app.tile(name).boundingBox()).width;
    expect(await width('bob')).toBeGreaterThan(2 * (await width('ada')));

    const choose = async (item: string) => {
      await app.button('Arrangements').click();
      await page.getByRole('menuitem', { name: item, exact: true }).click();
    };
    await choose('Save this arrangement…');
    await app.dialog.getByLabel('Name').fill('Review');
    await app.button('Save').click();
    await choose('Back to the automatic grid');
    await page.reload();
    await expect.poll(() => order(app)).toEqual(FOUR);
    await choose('Review');
    await expect.poll(() => order(app)).toEqual(['bob', 'cy', 'ada']);
    await choose('Back to the automatic grid');
  });

  await test.step("a shell opens in the agent's folder", async () => {
    await app.button('Open a shell here', app.tile('cy')).click();
    await expect(input(app, 'cy:1')).toBeFocused();
    await page.keyboard.type('echo "in $PWD"\n');
    await expect(app.screen('cy:1')).toContainText(`in ${world.cwd}`);
    await app.button('End this shell').click();
    await expect(app.tile('cy:1')).toHaveCount(0);
  });

  await test.step('a small tile keeps 80 by 24, and shows its newest line', async () => {
    await app.resize(720, 500);
    await app.typeInto('ada', `${'\n'.repeat(30)}size`);
    await expect(app.screen('ada').getByText(/got \[size\] 24 8\d/)).toBeInViewport({ ratio: 0.9 });
  });
});

test('one terminal: search, links, copy and paste, font size, input methods', async ({ world, openApp }) => {
  const script = `echo needle one; seq 300; echo needle two; echo https://example.com/page; ${LISTENER}`;
  await spawnShellAgents(world, ['ada'], script);
  await spawnShellAgents(world, ['busy'], `(while :; do date; sleep 0.02; done) & exec cat > ${world.root}/typed`);
  const app = await openApp();
  const { page } = app;
  const row = (text: string) => app.screen('ada').locator('> div', { hasText: text });
  /** xterm lays its own layer over the rows. */
  const pointAt = async (text: string) => {
    const { x, y } = await row(text).boundingBox();
    return [x + 12, y + 6] as const;
  };
  await app.resize(1440, 900);
  await app.openTab('Terminals');
  await expect(row('I am ada')).toBeVisible();

  await test.step('a link opens in the browser', async () => {
    const opened = await app.electron.evaluateHandle(({ shell }) => {
      const urls = [];
      shell.openExternal = async (url) => void urls.push(url);
      return urls;
    });
    await expect(async () => {
      await page.mouse.move(...(await pointAt('example.com')), { steps: 3 });
      await expect(app.tile('ada').locator('.xterm-cursor-pointer')).toBeVisible({ timeout: 500 });
    }).toPass();
    await page.mouse.click(...(await pointAt('example.com')));
    await expect.poll(() => opened.jsonValue()).toEqual(['https://example.com/page']);
  });

  await test.step('copy and paste', async () => {
    const chord = process.platform === 'darwin' ? 'Meta' : 'Control+Shift';
    await page.mouse.dblclick(...(await pointAt('needle two')));
    await page.keyboard.press(`${chord}+C`);
    await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('needle');
    await page.keyboard.press(`${chord}+V`);
    await page.keyboard.press('Enter');
    await expect(row('got [needle]')).toBeVisible();
  });

  await test.step('search reaches the scrollback', async () => {
    await app.button('Find', app.tile('ada')).click();
    await page.getByLabel('Find in the terminal').fill('needle o');
    await expect(app.tile('ada')).toContainText('1 of 1');
    await expect(row('needle one')).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(input(app, 'ada')).toBeFocused();
  });

  await test.step('font size', async () => {
    await page.keyboard.press('ControlOrMeta+-');
    await page.keyboard.press('ControlOrMeta+-');
    await expect(app.screen('ada')).toHaveCSS('font-size', '10px');
    await app.button('Maximise', app.tile('ada')).click();
    await page.keyboard.press('ControlOrMeta+0');
    await page.keyboard.press('ControlOrMeta+=');
    await expect(app.screen('ada')).toHaveCSS('font-size', '13px');
    await app.button('Restore').click();
  });

  const browser = await page.context().newCDPSession(page);
  /** As an input method does it: drafts, then an Enter that is its own, then the result. */
  const compose = async (drafts: string[], text: string) => {
    for (const draft of drafts)
      await browser.send('Input.imeSetComposition', {
        text: draft,
        selectionStart: draft.length,
        selectionEnd: draft.length,
      });
    await browser.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await browser.send('Input.insertText', { text });
    await browser.send('Input.dispatchKeyEvent', {
      type: 'keyUp',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 13,
    });
  };
  const composeGreeting = async () => {
    await compose(['ㅎ', '하', '한'], '한');
    await compose(['ㄱ', '그', '글'], '글');
    await compose(['n', 'ni', 'ni h', 'ni hao'], '你好');
  };

  await test.step('composed text reaches a busy terminal once', async () => {
    await app.tile('busy').locator('.xterm-screen').click();
    await composeGreeting();
    await page.keyboard.press('Enter');
    await expect.poll(() => world.read(`${world.root}/typed`)).toBe('한글你好\n');
  });

  await test.step('and is not sent early from the message box', async () => {
    await app.openTab('Inbox');
    const box = page.getByRole('textbox', { name: /^Message/ });
    await box.focus();
    await composeGreeting();
    await expect(box).toHaveValue('한글你好');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log').getByRole('article').first()).toContainText('한글你好');
  });
});

test('lines older than a tile holds come as the person scrolls, selects or searches', async ({ world, openApp }) => {
  const names = ['ada', 'bob', 'cy'];
  await spawnShellAgents(world, names, `seq -f 'line %g.' 4000; ${LISTENER}`);
  const app = await openApp();
  const { page } = app;
  const topLine = async (name: string) => Number((await app.screen(name).innerText()).match(/\d+/)?.[0]);
  await app.resize(1440, 900);
  await app.openTab('Terminals');
  for (const name of names) await expect(app.screen(name)).toContainText(`I am ${name}`);

  await test.step('scrolling passes every line, keeps a selection, and leaves the terminal live', async () => {
    const { x, y } = await app.screen('ada').getByText('line 3999.').boundingBox();
    await page.mouse.dblclick(x + 45, y + 6);
    const rows = await app.screen('ada').locator('> div').count();
    for (let top = await topLine('ada'); top > 2900; top = await topLine('ada')) {
      await page.keyboard.press('Shift+PageUp');
      await expect(app.tile('ada').locator('[aria-busy=true]')).toHaveCount(0);
      const hasMovedOnePage = async () => {
        const moved = top - (await topLine('ada'));
        return moved > 0 && moved < rows;
      };
      await expect.poll(hasMovedOnePage, { intervals: [10] }).toBe(true);
    }
    await page.keyboard.press(process.platform === 'darwin' ? 'Meta+C' : 'Control+Shift+C');
    await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('3999.');
    await page.keyboard.type('hello\n');
    await expect(app.screen('ada')).toContainText('got [hello]');
  });

  await test.step('a search that is typed at once', async () => {
    await app.button('Find', app.tile('bob')).click();
    await page.keyboard.insertText('line 7.');
    await expect(app.tile('bob')).toContainText('1 of 1');
    await expect(app.screen('bob').getByText('line 7.')).toBeInViewport();
    await page.keyboard.press('Escape');
  });

  await test.step('the scroll bar of an agent that has exited', async () => {
    await world.json('agent stop web cy');
    await expect(app.tile('cy')).toContainText('This is its last screen');
    await app.tile('cy').locator('.xterm-screen').hover();
    await app.tile('cy').locator('.scrollbar.vertical .slider').hover();
    await page.mouse.down();
    await page.mouse.move(400, 0, { steps: 3 });
    await expect.poll(() => topLine('cy')).toBeLessThan(3000);
    const firstHeld = await topLine('cy');
    await page.mouse.up();
    await expect(app.tile('cy').locator('[aria-busy=true]')).toHaveCount(0);
    await expect.poll(() => topLine('cy')).toBe(firstHeld);
    await app.tile('cy').locator('.xterm-screen').hover();
    await page.mouse.wheel(0, -200);
    await expect.poll(() => topLine('cy')).toBeLessThan(firstHeld);
  });

  await test.step('a search while the program is half-way through a sequence', async () => {
    await spawnShellAgents(world, ['eve'], String.raw`seq -f 'line %g.' 4000; printf '\033]0;half'; read -r _`);
    await app.tile('eve').scrollIntoViewIfNeeded();
    await expect(app.screen('eve')).toContainText('line 4000.');
    await app.button('Find', app.tile('eve')).click();
    await page.keyboard.insertText('line 7.');
    await expect(app.tile('eve')).toContainText('1 of 1');
  });
});

test('24 terminals stay readable when their WebGL contexts are lost', async ({ world }) => {
  const names = Array.from({ length: 24 }, (_, index) => `agent${index}`);
  await spawnShellAgents(world, names, 'echo "I am $0."; exec cat');
  const { url } = await serveBoard(world);
  const browser = await openChromium(world);
  try {
    // Room for all of them at once, each large enough for WebGL.
    const page = await browser.newPage({ viewport: { width: 4000, height: 2500 }, deviceScaleFactor: 0.5 });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    // The app declines WebGL that is drawn in software, which is the only kind here.
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      };
    });
    await page.goto(url.href);
    await page.getByRole('tab', { name: 'Terminals' }).click();
    await expect(page.locator('.xterm')).toHaveCount(24);
    await expect(page.locator('.xterm-rows')).toHaveCount(20);

    const lost = await page.locator('.xterm canvas').evaluateAll((canvases: HTMLCanvasElement[]) => {
      const contexts = canvases.flatMap((canvas) => canvas.getContext('webgl2') ?? []);
      for (const context of contexts) context.getExtension('WEBGL_lose_context').loseContext();
      return contexts.length;
    });
    expect(lost).toBe(4);
    for (const name of names) {
      const rows = page.getByRole('region', { name: `${name} terminal`, exact: true }).locator('.xterm-rows');
      await expect(rows).toContainText(`I am ${name}.`);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
