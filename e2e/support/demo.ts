import { expect, type Locator } from '@playwright/test';
import type { App } from './app';

const agentsOf = (app: App): Locator => app.page.getByRole('navigation', { name: 'Agents' }).getByRole('button');

/** It then waits for its plan to be approved. */
export async function startDemo(app: App): Promise<void> {
  await app.button('Run the demo').click();
  await expect(agentsOf(app)).toHaveCount(5);
}

/** Approves whatever the demo asks, until its tasks are done and its agents have stopped. */
export async function finishDemo(app: App): Promise<void> {
  await expect(async () => {
    if (await app.dialog.isHidden()) await app.needsYou.click();
    if (await app.button('Approve').isVisible()) await app.button('Approve').click({ timeout: 1000 });
    else await app.page.keyboard.press('Escape');
    const ended = agentsOf(app).filter({ hasText: /Stopped|Exited/ });
    expect(await ended.count()).toBe(5);
  }).toPass({ intervals: [250] });
  await expect(app.page.getByRole('progressbar')).toHaveText('5/5');
}
