// WebKitGTK, which has Safari's engine, through its WebDriver on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { Builder, By, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { findProgram } from "./programs.js";
import { windowOf } from "./webdriver.js";

export const hasWebKit = () => Boolean(findProgram("WebKitWebDriver") && findProgram("Xvfb"));

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { name: `:${parseInt(number)}`, stop: () => server.kill() };
}

/** In the page. This browser would ask where to save a file, so the link to it is kept instead. */
function keepDownloads() {
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.offered = this.href;
    else HTMLElement.prototype.click.call(this);
  };
}

/** The text of the page that was last offered as a download. */
async function offeredText(driver) {
  const [own, offered] = [await driver.getWindowHandle(), await driver.executeScript(() => window.offered)];
  if (!offered) return "";
  // WebKit opens such a link only from the page that holds it, and only upon a real click.
  const link = await driver.executeScript((href) => {
    const link = Object.assign(document.createElement("a"), { href, target: "_blank", rel: "opener", textContent: "Open" });
    link.onclick = () => setTimeout(() => link.remove());
    return (document.querySelector("dialog[open]") ?? document.body).appendChild(link);
  }, offered);
  await link.click();
  await driver.switchTo().window(await driver.wait(async () => (await driver.getAllWindowHandles()).find((handle) => handle !== own)));
  await driver.wait(until.elementLocated(By.css("main")));
  const text = await driver.executeScript(() => document.body.textContent);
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
  return {
    ...windowOf(driver),
    goto: (url) => driver.get(url).then(() => driver.executeScript(keepDownloads)),
    saved: () => offeredText(driver),
    close: () => driver.quit().finally(() => service.kill()).finally(display.stop),
  };
}
