import * as chessman from "./support/chessman.js";
import { cell, examined, expectGrids, openPair, panel } from "./support/compare.js";
import { button, doubleTap } from "./support/controls.js";
import { disguised, EMPTY, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, expectAnswer, paste, test } from "./support/test.js";
import { holdWorkers } from "./support/workers.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const keypad = (page) => page.getByRole("group", { name: "Keypad" });

test("the grid stays put while the verdict changes length", async ({ page }) => {
  await openPair(page, PUZZLE, disguised(PUZZLE), "yes");
  await cell(page, "Original", 0).tap();
  const places = new Set();
  for (const [key, answer] of [["7", "no"], ["Undo", "yes"], ["3", "no"], ["Erase", "yes"]]) {
    places.add((await cell(page, "Original", 0).boundingBox()).y);
    await button(keypad(page), key).tap();
    await expectAnswer(page, answer);
    await examined(page);
  }
  expect(places.size).toBe(1);
});

test("Erase clears only the cell that was tapped, and each quick key counts", async ({ page }) => {
  await openPair(page, EMPTY, EMPTY, "yes");
  await cell(page, "Original", 0).tap();
  await button(keypad(page), "4").tap();
  await cell(page, "Original", 1).tap();
  await button(keypad(page), "Erase").tap();
  await button(keypad(page), "Blank").dblclick();
  await button(keypad(page), "5").tap();
  await expectGrids(page, "4..5".padEnd(81, "."), EMPTY);
});

test("a double tap acts once", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await button(page, "Swap").scrollIntoViewIfNeeded();
  await doubleTap(page, await chessman.centre(button(page, "Swap")));
  await expectGrids(page, STRANGER, PUZZLE);
});

test("what a reload has lost, or a damaged link, is said in view far down the page", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await examined(page);
  await holdWorkers(page);
  await button(page, "Swap").focus();
  await paste(page, PUZZLE);
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await page.reload();
  await examined(page);
  await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();
  await expect(page.getByText("The paste was not loaded")).toBeInViewport();
  await page.goto("#/compare?p=123");
  await expect(page.getByRole("alert")).toBeInViewport();
});

test("with large text a damaged link can still be mended", async ({ page }) => {
  await page.goto("#/compare?p=123");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await button(page, "Open the link").focus();
  await expect(button(page, "Open the link")).toBeInViewport({ ratio: 0.9 });
});

test("held sideways, the keypad leaves the grid in view", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openPair(page, PUZZLE, STRANGER, "no");
  for (const name of ["Original", "Suspect"]) {
    await cell(page, name, 40).tap();
    const [grid, keys] = [await panel(page, name).getByRole("grid").boundingBox(), await keypad(page).boundingBox()];
    expect(Math.min(grid.x + grid.width, keys.x + keys.width)).toBeLessThanOrEqual(Math.max(grid.x, keys.x));
    expect(grid.height).toBeLessThanOrEqual(360);
    await expect(button(keypad(page), "Done")).toBeInViewport({ ratio: 1 });
    await button(keypad(page), "Done").tap();
  }
});

test("with large text no page scrolls sideways", async ({ page }) => {
  for (const name of ["compare", "chessman", "library", "help"]) {
    await page.goto(`#/${name}`);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    if (name === "compare") await examined(page);
    if (name === "chessman") await expect(page.locator("#states svg")).toBeVisible();
    for (const link of await page.getByRole("navigation").getByRole("link").all()) await expect(link).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
  }
});

test("a tap that slips over a cell's edge changes that cell alone", async ({ page }) => {
  await chessman.open(page, "", "", "yes");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y, width, height } = await chessman.cell(chessman.row(page, "Start"), 3).boundingBox();
  await touch("touchStart", { x: x + width - 4, y: y + height / 2 });
  await touch("touchMove", { x: x + width + 4, y: y + height / 2 });
  await touch("touchEnd");
  await chessman.expectStrips(page, "..*", "");
});

test("the answers to a judge input come into view, and so does each page of them", async ({ page }) => {
  await chessman.open(page, "", "", "yes");
  await paste(page, Array(60).fill(chessman.strip("*")).join("\n"));
  await expect(button(page, "Case 1 YES")).toBeInViewport();
  await button(chessman.region(page, "Pasted cases"), "Next").tap();
  await expect(button(page, "Case 13 YES")).toBeInViewport();
});

test("the keypad of a 16×16 leaves the cell that is typed in view, under a bar of one row", async ({ page }) => {
  await openPair(page, EMPTY, EMPTY, "yes");
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(70);
  await paste(page, JSON.stringify({ size: 16, grid: Array.from({ length: 16 }, () => Array(16).fill({ value: 1, given: true })) }));
  await cell(page, "Original", 239).tap();
  await button(keypad(page), "16").tap();
  const gap = async () => {
    const [typed, pad] = await Promise.all([cell(page, "Original", 240), keypad(page)].map((it) => it.boundingBox()));
    return pad.y - typed.y - typed.height;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
});
