// WebKitGTK, which has Safari's engine, through its WebDriver on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { Builder, error } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { findProgram } from "./programs.js";
import { windowOf } from "./webdriver.js";

export const hasWebKit = () => Boolean(findProgram("WebKitWebDriver") && findProgram("Xvfb"));

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { name: `:${parseInt(number)}`, stop: () => server.kill() };
}

/** In the page. This browser would ask where to save a file, so the link to a report is kept instead. */
function keepDownloads() {
  window.offered = [];
  HTMLAnchorElement.prototype.click = function () {
    if (this.download.endsWith(".html")) window.offered.push(this.href);
    else if (!this.download) HTMLElement.prototype.click.call(this);
  };
}

/** A new window starts blank, and the driver loses its frame when the page takes the place of that. */
async function hasLoaded(driver, handle) {
  try {
    await driver.switchTo().window(handle);
    return await driver.executeScript(() => document.readyState === "complete" && document.querySelector("main") !== null);
  } catch (failure) {
    if (failure instanceof error.NoSuchFrameError) return false;
    throw failure;
  }
}

/** The markup of the next page that was offered as a download. Its link does not last, so it is opened once. */
async function offeredText(driver) {
  const [own, offered] = [await driver.getWindowHandle(), await driver.executeScript(() => window.offered.shift())];
  if (!offered) return "";
  // WebKit opens such a link only from the page that holds it, and only upon a real click.
  const link = await driver.executeScript((href) => {
    const link = Object.assign(document.createElement("a"), { href, target: "_blank", rel: "opener", textContent: "Open" });
    link.onclick = () => setTimeout(() => link.remove());
    return (document.querySelector("dialog[open]") ?? document.body).appendChild(link);
  }, offered);
  await link.click();
  const opened = await driver.wait(async () => (await driver.getAllWindowHandles()).find((handle) => handle !== own));
  await driver.wait(() => hasLoaded(driver, opened));
  const text = await driver.executeScript(() => document.body.innerHTML);
  await driver.close();
  await driver.switchTo().window(own);
  return text;
}

export async function openWebKit() {
  const display = await startDisplay();
  const service = new DriverService.Builder(findProgram("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: display.name })
    .build();
  const driver = await new Builder()
    .usingServer(await service.start(120_000))
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect({ width: 1440, height: 1000 });
  let saved = "";
  return {
    ...windowOf(driver),
    goto: (url) => driver.get(url).then(() => driver.executeScript(keepDownloads)),
    saved: () => offeredText(driver).then((text) => (saved += text)),
    close: () => driver.quit().finally(() => service.kill()).finally(display.stop),
  };
}
