// The main tasks once more, in Firefox. Playwright drives only its own build of that, so this
// speaks WebDriver BiDi through Puppeteer.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { startHost } from "./support/host.js";
import { findProgram } from "./support/programs.js";
import { disguised, followed, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";

// Playwright reads the empty pattern, which asks for none of its own browsers.
// eslint-disable-next-line no-empty-pattern
test("the main tasks work in Firefox", async ({}, info) => {
  test.slow();
  const [host, folder] = [await startHost(), info.outputPath()];
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.SAMEDOKU_FIREFOX ?? findProgram("firefox") ?? findProgram("firefox-esr"),
    extraPrefsFirefox: { "browser.download.dir": folder, "browser.download.folderList": 2 },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1440, height: 900 });
    const texts = (selector) => page.$$eval(selector, (found) => found.map((it) => it.textContent));
    const expectText = (selector, text) => expect.poll(async () => (await texts(selector)).join(" ")).toContain(text);
    const click = (label) => page.$$eval("button", (all, name) => all.find((it) => it.checkVisibility() && it.textContent === name).click(), label);
    const upload = async (selector, name, lines) => {
      writeFileSync(info.outputPath(name), lines.join("\n"));
      await (await page.waitForSelector(selector)).uploadFile(info.outputPath(name));
    };

    await page.goto(host.url);
    await expectText("[data-answer=yes]", "Similar");
    await page.click("#cell-1-0");
    await page.keyboard.type(STRANGER);
    await expectText("[data-answer=no]", "No sign of copying");

    const near = disguised(withCell(PUZZLE, 2, "."));
    await upload("[data-role=Suspect] input[type=file]", "suspect.txt", [near]);
    await expectText("[data-answer=no]", "A near copy, 1 cell apart");
    expect((await texts(".proof .steps li")).reduce(followed, PUZZLE)).toBe(near);
    await click("Save report");
    const report = () => readdirSync(folder).includes("samedoku-report.html") && readFileSync(info.outputPath("samedoku-report.html"), "utf8");
    await expect.poll(async () => report() || "").toContain("suspect.txt, line 1");

    await page.click("a[href='#/chessman']");
    await expectText("[data-answer=yes]", "Yes, the start can become the target");

    await page.click("a[href='#/library']");
    await page.waitForSelector(".library input[type=file]");
    await upload(".library input[type=file]", "mine.txt", [STRANGER, PUZZLE]);
    await expectText(".library-summary", "Added 2 puzzles");
    await page.goto(`${host.url}#/library?find=${near}`);
    await page.reload();
    await expectText(".library-match", "line 2");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    host.stop();
  }
});
