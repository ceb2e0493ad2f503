import * as chessman from "./support/chessman.js";
import { expectGrids, openPair, panel } from "./support/compare.js";
import { button } from "./support/controls.js";
import { disguised, EMPTY, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

const workerNamed = async (page, name) => {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  return page.workers()[names.indexOf(name)];
};

test("a worker that fails is reported and restarted", async ({ page, expectedErrors }) => {
  expectedErrors.push(/out of order/);
  await page.goto("");
  await expectAnswer(page, "yes");
  const worker = await workerNamed(page, "quick");
  await worker.evaluate(() => setTimeout(() => reportError(new Error("out of order")), 50));
  await expect(page.getByRole("alert")).toContainText(/stopped and was restarted.*out of order/);
  await page.goto(`#/compare?p=1${".".repeat(80)}&q=${".".repeat(81)}`);
  await expectAnswer(page, "no");
  await expectAccessible(page);
});

test("an address that names no page gets a message", async ({ page }) => {
  await page.goto("#/compar");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await expectAccessible(page);
});

test("the help explains the findings and the keys, and where puzzles go", async ({ page }) => {
  await page.goto("#/help");
  await expect(page.getByRole("main")).toContainText(/never leave this device[^]*A near copy[^]*Backspace/);
  await expectAccessible(page);
});

test("a worker that cannot be fetched gives one message, and Retry picks up the work", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch|importScripts/);
  await context.route(/heavy/, (route) => route.abort());
  await openPair(page, PUZZLE, STRANGER, "no");
  await paste(page, disguised(STRANGER));
  await button(page, "Save report").click({ force: true });
  await expect(page.getByRole("alert")).toHaveText(/^A part of Samedoku could not be loaded\. Check your connection\.\s*Retry$/);
  await expect(button(page, "Save report")).toBeVisible();
  await expect(page.getByTestId("verdict")).not.toContainText(/Measuring|Looking/);
  await expectAccessible(page);

  await context.unroute(/heavy/);
  await button(page, "Retry").click();
  await expectGrids(page, disguised(STRANGER), STRANGER);
  await expectAnswer(page, "yes");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when other work brings the worker after all, what failed is asked again", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch|importScripts/);
  await context.route(/heavy/, (route) => route.abort());
  await openPair(page, PUZZLE, STRANGER, "no");
  await expect(button(page, "Retry")).toBeVisible();
  await context.unroute(/heavy/);
  await button(panel(page, "Original"), "Export").click();
  await expect(page.getByRole("group", { name: "SudokuPad link" })).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Save report")).toBeEnabled();
});

/** Pastes while the worker that reads is out of reach, and then lets it be fetched. */
async function pasteInVain(page, text) {
  await button(page, "Retry").waitFor();
  let refuse;
  const refused = new Promise((resolve) => (refuse = resolve));
  await page.context().route(/heavy/, (route) => refused.then(() => route.abort()));
  await paste(page, text);
  await expect(page.getByTestId("verdict")).not.toHaveAttribute("data-answer");
  refuse();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-answer");
  await page.context().unroute(/heavy/);
}

test("a paste that waits for Retry is read when other work brings the worker", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch|importScripts/);
  await context.route(/heavy/, (route) => route.abort());
  await openPair(page, PUZZLE, STRANGER, "no");
  await pasteInVain(page, disguised(STRANGER));
  await button(panel(page, "Suspect"), "Export").click();
  await expectGrids(page, disguised(STRANGER), STRANGER);
});

test("strips that wait for Retry are read when other work brings the worker", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch|importScripts/);
  await context.route(/heavy/, (route) => route.abort());
  await page.goto(chessman.address("**", "..*"));
  await pasteInVain(page, chessman.strip("*"));
  await button(page, "Hint").click();
  await chessman.expectStrips(page, "*", "..*");
});

test("an empty grid gets the strict verdict, and no finding", async ({ page }) => {
  for (const [original, answer] of [[PUZZLE, "no"], [EMPTY, "yes"]]) {
    await openPair(page, original, EMPTY, answer);
    await expect(page.getByTestId("verdict")).toContainText(/paste/i);
    await expect(page.getByTestId("verdict")).not.toContainText(/Identical|No sign|Too few|same puzzle/);
  }
});
