import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

import * as chessman from "./support/chessman.js";
import { examined, expectGrids, headline, openPair, panel } from "./support/compare.js";
import { button, goToPage } from "./support/controls.js";
import { DIST, gzippedKilobytes } from "./support/host.js";
import { addList, collections } from "./support/library.js";
import { disguised, PUZZLE, STRANGER } from "./support/sudoku.js";
import { downloaded, expect, expectAnswer, paste, test } from "./support/test.js";

const assetsOf = (site) => readdirSync(site).find((name) => name.startsWith("assets-"));
const runningBuild = (page) => page.locator("#worker-script").evaluate((it) => it.content.split("/")[0]);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** The next release: every wasm program differs, and the build's last step has run again. */
function nextBuild(folder) {
  cpSync(DIST, folder, { recursive: true });
  const [old, assets, page] = [assetsOf(DIST), path.join(folder, "assets"), path.join(folder, "index.html")];
  renameSync(path.join(folder, old), assets);
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(old, "assets"));
  const customSection = Buffer.from([0, 2, 1, 50]);
  for (const name of readdirSync(assets).filter((it) => it.endsWith(".wasm"))) appendFileSync(path.join(assets, name), customSection);
  execFileSync("scripts/finish-site", { cwd: path.dirname(DIST), env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

/** One visit fetches a new release, and the next shows it. Chromium can stall a reload that meets the handover. */
async function visitTwice(page, build) {
  const hasTakenOver = async (name) => {
    const isFetched = (await caches.keys()).some((cache) => cache.endsWith(name));
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return isFetched && !installing && !waiting && active.state === "activated";
  };
  await page.reload();
  await expect.poll(() => page.evaluate(hasTakenOver, build.slice("assets-".length)), { timeout: 120_000 }).toBe(true);
  await page.reload();
  expect(await runningBuild(page)).toBe(build);
}

test("at most 800 KB load before the first verdict", async ({ page, host }) => {
  let before;
  // Whatever is fetched only after the verdict is held back, so that it cannot be needed for it.
  await page.route(/heavy/, () => (before ??= [...host.requests]));
  await page.goto("");
  await expectAnswer(page, "yes");
  const files = new Set((before ?? host.requests).map((url) => (url === "/" ? "index.html" : url)));
  expect(gzippedKilobytes([...files])).toBeLessThanOrEqual(800);
});

test("the policy refuses anything from outside", async ({ page, expectedErrors, host }) => {
  expectedErrors.push(/Content Security Policy/);
  await page.goto("");
  // Our own host under another name is another origin.
  const outside = host.url.replace("127.0.0.1", "localhost");
  const refused = await page.evaluate((url) => {
    fetch(url).catch(() => {});
    return new Promise((resolve) => document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)));
  }, outside);
  expect(refused).toBe("connect-src");
});

test("a browser without vector instructions is told so", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with vector instructions");
});

test("after a panic the page says so, and a reload brings the question back", async ({ page, expectedErrors }) => {
  expectedErrors.push(/failed to insert|panicked|unreachable|RuntimeError|already (mutably )?borrowed/i);
  await openPair(page, PUZZLE, STRANGER, "no");
  await examined(page);
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("failed to insert");
    };
  });
  await button(panel(page, "Original"), "Export").click();
  await expect(page.getByRole("alert")).toContainText("Samedoku has crashed");
  await button(page, "Reload").click();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("a new release keeps the tab's questions and its pasted cases, and says that it has come", async ({ page, host }, info) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await goToPage(page, "Chessman");
  await paste(page, ["2", ...["**", "..*", "*", "**"].map(chessman.strip)].join("\n"));
  await page.getByText("2 cases: 1 YES and 1 NO").waitFor();
  await goToPage(page, "Help");
  host.folder = nextBuild(info.outputPath("site"));
  await page.reload();
  await expect(page.getByText("Samedoku has been updated.")).toBeVisible();
  await goToPage(page, "Compare");
  await expectGrids(page, PUZZLE, STRANGER);
  await goToPage(page, "Chessman");
  await chessman.expectStrips(page, "**", "..*");
  await expect(page.getByText("2 cases: 1 YES and 1 NO")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page shows its shape and says what it needs", async ({ page }) => {
    await page.goto("");
    await expect(page.locator(".loading-shape")).toBeVisible();
    await expect(page.locator("noscript .notice")).toBeVisible();
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit everything works offline, and the app can be installed", async ({ page, context, host }) => {
    await page.goto("#/help");
    await keptOffline(page);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.stop();

    await page.reload();
    await openPair(page, PUZZLE, STRANGER, "no");
    await paste(page, `<opensudoku><game data="${disguised(STRANGER).replaceAll(".", "0")}"/></opensudoku>`);
    await expect(headline(page)).toHaveText("The same puzzle, disguised");
    expect((await downloaded(page, page.getByRole("button", { name: "Save report" }))).text).toContain("The steps");
    await page.getByRole("link", { name: "Chessman" }).click();
    await expectAnswer(page, /yes|no/);
  });

  test("a download that fails is tried again", async ({ page, host }) => {
    host.failing = ["vision_bg.wasm", "vision_bg.wasm"];
    await page.goto("#/help");
    await keptOffline(page);
    expect(host.requests.filter((url) => url.endsWith("vision_bg.wasm"))).toHaveLength(3);
  });

  test("a first visit through a damaged link is stored too", async ({ page, host }) => {
    await page.goto("#/compare?p=12x");
    await keptOffline(page);
    host.stop();
    await page.reload();
    await openPair(page, PUZZLE, STRANGER, "no");
  });

  test("a new release brings its own manifest, whatever the browser has cached", async ({ page, host }, info) => {
    host.maxAge = 600;
    await page.goto("#/help");
    await page.evaluate(async () => (await fetch("manifest.json")).text());
    await keptOffline(page);
    host.folder = nextBuild(info.outputPath("site"));
    await visitTwice(page, assetsOf(host.folder));
    expect(await page.evaluate(async () => (await fetch("manifest.json")).text())).toContain(assetsOf(host.folder));
  });

  test("a new release replaces the old, and no page meets the other's worker", async ({ page, context, host }, info) => {
    await page.goto("#/library");
    await keptOffline(page);
    await addList(page, "kept", [PUZZLE]);
    const idle = await context.newPage();
    await idle.goto("#/help");
    await openPair(page, PUZZLE, STRANGER, "no");

    host.folder = nextBuild(info.outputPath("site"));
    const [oldBuild, newBuild] = [assetsOf(DIST), assetsOf(host.folder)];
    expect(newBuild).not.toBe(oldBuild);
    await visitTwice(page, newBuild);
    await expectAnswer(page, "no");
    await expectGrids(page, PUZZLE, STRANGER);

    // The old page starts its first workers now, when the host no longer has them.
    await openPair(idle, PUZZLE, PUZZLE, "yes");
    for (const [tab, build] of [[idle, oldBuild], [page, newBuild]]) {
      await examined(tab);
      expect(new Set(tab.workers().map((worker) => worker.url().split("/").at(-2)))).toEqual(new Set([build]));
    }

    await idle.close();
    await page.reload();
    await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(newBuild.slice("assets-".length))]);
    await page.getByRole("link", { name: "Library", exact: true }).click();
    await expect(collections(page)).toHaveText("kept");
  });
});
