// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi through Puppeteer.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import puppeteer from "puppeteer-core";

import { findProgram } from "./programs.js";

/** A window of Firefox, with the few calls that `other-browsers.spec.js` makes. */
export async function openFirefox(downloads) {
  mkdirSync(downloads, { recursive: true });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.SAMEDOKU_FIREFOX ?? findProgram("firefox") ?? findProgram("firefox-esr"),
    extraPrefsFirefox: { "browser.download.dir": downloads, "browser.download.folderList": 2 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
    saved: () => readdirSync(downloads).filter((name) => name.endsWith(".html")).map((name) => readFileSync(path.join(downloads, name))).join(),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
