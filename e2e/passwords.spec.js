import { fileURLToPath } from "node:url";

import { expectGrids, openPair, panel } from "./support/compare.js";
import { button, chooseFiles, summary } from "./support/library.js";
import { PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, expectAccessible, test } from "./support/test.js";

const LOCKED = fileURLToPath(new URL("../crates/cli/tests/locked.pdf", import.meta.url));
const INSIDE = "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

const dialog = (page) => page.getByRole("dialog", { name: "This PDF needs a password" });
const open = (page, name) => panel(page, name).getByLabel("Open").setInputFiles(LOCKED);

async function answer(page, password) {
  await expect(dialog(page).getByLabel("Password", { exact: true })).toBeFocused();
  await page.keyboard.type(password);
  await page.keyboard.press("Enter");
}

test("Compare asks for a password until it is right, and then knows it", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await open(page, "Suspect");
  await expect(dialog(page)).toContainText("locked.pdf");
  await answer(page, "wrong");
  await expect(dialog(page).getByRole("alert")).toContainText("does not open it");
  await expectAccessible(page);
  await answer(page, "open sesame");
  await expectGrids(page, PUZZLE, INSIDE);
  await open(page, "Original");
  await expectGrids(page, INSIDE, INSIDE);
});

test("a PDF whose password is not given is refused, with that cause", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await open(page, "Suspect");
  await button(dialog(page), "Close").click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByText("the PDF needs a password").first()).toBeVisible();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("the Library asks too", async ({ page }) => {
  await page.goto("#/library");
  await chooseFiles(page, LOCKED);
  await answer(page, "open sesame");
  await expect(summary(page)).toContainText("Added 1 puzzle");
});
