// Firefox, through geckodriver. Under WebDriver BiDi it now and then hangs when one worker starts another.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

import { findProgram } from "./programs.js";
import { windowOf } from "./webdriver.js";

export async function openFirefox(downloads) {
  mkdirSync(downloads, { recursive: true });
  const options = new Options()
    .setBinary(process.env.SAMEDOKU_FIREFOX ?? findProgram("firefox") ?? findProgram("firefox-esr"))
    .addArguments("--headless")
    .setPreference("browser.download.dir", downloads)
    .setPreference("browser.download.folderList", 2);
  const driver = Driver.createSession(options, new ServiceBuilder(findProgram("geckodriver")).build());
  await driver.manage().window().setRect({ width: 1440, height: 1000 });
  return {
    ...windowOf(driver),
    saved: () => readdirSync(downloads).filter((name) => name.endsWith(".html")).map((name) => readFileSync(path.join(downloads, name))).join(),
    close: () => driver.quit(),
  };
}
