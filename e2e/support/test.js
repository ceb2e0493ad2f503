import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";

export { expect };

/** Playwright's `test`, with the site served, that fails on any outside request or console error. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  /** Whether the browser promises to keep the storage. Without that, finished work is saved to a file. */
  keepsStorage: [true, { option: true }],
  context: async ({ context, keepsStorage }, use) => {
    await context.addInitScript((answer) => {
      if (self.StorageManager) StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => answer;
    }, keepsStorage);
    await use(context);
  },
  /** A test that provokes errors on purpose pushes patterns for them here. */
  expectedErrors: [
    async ({ context, host }, use) => {
      const [faults, expected] = [[], []];
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(host.url) && !/^(blob|data|file):/.test(url)) faults.push(`outside request: ${url}`);
      });
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      await use(expected);
      expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Pastes as a user does, through the clipboard. */
export async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Clicks `button`, and gives the file that the browser then saves. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return { file, text: readFileSync(file, "utf8") };
}

export const expectAnswer = (page, answer) => expect(page.getByTestId("verdict")).toHaveAttribute("data-answer", answer);

/** The present state passes axe, light and dark, and does not scroll sideways at 360 px. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  for (const [colorScheme, viewport] of [["light", size], ["dark", { width: 360, height: 740 }]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.waitForFunction(() =>
      document.getAnimations().every((animation) => animation.effect.getTiming().iterations === Infinity || animation.playState !== "running"),
    );
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme}, ${id}: ${node.html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }
  await page.emulateMedia({ colorScheme: null });
  await page.setViewportSize(size);
}

/** The path of a file of other people's puzzles. Skips the test where it is not at hand. */
export function outsideFile(name) {
  const folder = process.env.SAMEDOKU_SHARED ?? fileURLToPath(new URL("../../../shared", import.meta.url));
  const file = path.join(folder, name);
  test.skip(!existsSync(file), `${name} is not at hand (see SAMEDOKU_SHARED)`);
  return file;
}
