import { once } from 'node:events';
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import type { World } from './world';

/** What a program needs to reach the display. */
const DISPLAY_VARIABLES = ['DISPLAY', 'XAUTHORITY', 'WAYLAND_DISPLAY', 'XDG_RUNTIME_DIR'];

export function launchElectron(
  world: World,
  folder: string | undefined,
  env: Record<string, string> = {},
): Promise<ElectronApplication> {
  const display = Object.entries(process.env).filter(([key]) => DISPLAY_VARIABLES.includes(key));
  return _electron.launch({
    executablePath: world.app[0],
    // Tests read terminals from the DOM.
    args: [...(folder ? [folder] : []), '--disable-3d-apis'],
    chromiumSandbox: world.isSandboxed,
    cwd: world.cwd,
    env: { ...Object.fromEntries(display), ...world.display, APPDATA: world.folder('app-data'), ...world.env, ...env },
  });
}

/** The built app in a real Electron, on a world's data folder. */
export class App {
  /** Exceptions that the page did not catch. */
  readonly pageErrors: Error[] = [];
  /** What the main process has written to stderr. */
  log = '';
  readonly exited: Promise<unknown>;
  #hasExited = false;

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.pageErrors.push(error));
    electron.process().stderr?.on('data', (text) => {
      this.log += text;
    });
    this.exited = once(electron.process(), 'exit').then(() => {
      this.#hasExited = true;
    });
  }

  static async open(world: World, env: Record<string, string> = {}): Promise<App> {
    const electron = await launchElectron(world, world.app[1], env);
    const page = await electron.firstWindow();
    // It shows once the supervisor has answered.
    await page.getByRole('button', { name: 'New team' }).waitFor();
    return new App(electron, page);
  }

  async quit(): Promise<void> {
    // This hangs if a process that outlives the app has inherited one of its pipes.
    if (!this.#hasExited) await this.electron.close();
    await this.exited;
  }

  /** As the person does with the window's close button. */
  pressClose(): Promise<void> {
    return this.electron.evaluate(
      ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()),
    );
  }

  /** Ends the main process with no chance to tidy up. */
  async kill(): Promise<void> {
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await this.exited;
  }

  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  openTab(name: string): Promise<void> {
    return this.page.getByRole('tab', { name }).click();
  }

  /** One of the ways in which a view can show itself. */
  choose(name: string, within: Page | Locator = this.page): Promise<void> {
    return within.getByRole('radio', { name, exact: true }).click();
  }

  async fromTeamMenu(name: string): Promise<void> {
    await this.button('Team actions').click();
    await this.page.getByRole('menuitem', { name }).click();
  }

  openTeam(name: string): Promise<void> {
    return this.page.getByRole('navigation', { name: 'Teams' }).getByRole('button', { name }).click();
  }

  get needsYou(): Locator {
    return this.page.getByRole('button', { name: /^Needs you/ });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get inspector(): Locator {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  column(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  card(column: string, subject: string): Locator {
    return this.#withSubject(this.column(column).getByRole('button'), subject);
  }

  node(subject: string): Locator {
    return this.#withSubject(this.page.locator('.react-flow__node'), subject);
  }

  tile(agent: string): Locator {
    return this.page.getByRole('region', { name: `${agent} terminal`, exact: true });
  }

  /** The rows that an agent's tile shows. */
  screen(agent: string): Locator {
    return this.tile(agent).locator('.xterm-rows');
  }

  async typeInto(agent: string, line: string): Promise<void> {
    await this.tile(agent).locator('.xterm-screen').click();
    await this.page.keyboard.type(`${line}\n`);
  }

  #withSubject(candidates: Locator, subject: string): Locator {
    return candidates.filter({ has: this.page.getByText(subject, { exact: true }) });
  }
}
