import { openPair } from "./support/compare.js";
import { button, drop } from "./support/controls.js";
import { cages, link } from "./support/killers.js";
import { EMPTY } from "./support/sudoku.js";
import { clipboardText, expect, expectAccessible, paste, test } from "./support/test.js";

const IDS = Array.from({ length: 60 }, (_, number) => `day${number}`);
const LINKS = IDS.map((id) => `https://sudokupad.app/${id}`).join("\n");
const ADDRESSES = IDS.map((id) => `https://sudokupad.app/api/puzzle/${id}`);
/** What SudokuPad's server shows for each. */
const ANSWERS = IDS.map((_, number) => link(cages(number + 1)).replace(/.*load=/, "fpuzzles"));

const list = (page) => page.getByRole("region", { name: "Short links" });

test("Compare lists short links together, and reads their answers in one go", async ({ page }) => {
  await openPair(page, EMPTY, EMPTY, "yes");
  await paste(page, LINKS);
  await expect(list(page).getByRole("link")).toHaveCount(60);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(list(page), "Copy the addresses").click();
  await expect.poll(() => clipboardText(page)).toBe(ADDRESSES.join("\n"));
  await list(page).getByText("with one command").click();
  await button(list(page), "Copy the command").click();
  await expect.poll(() => clipboardText(page)).toContain(`${ADDRESSES[59]} > puzzles.txt`);
  await expectAccessible(page);

  // Pasted one after another, with no line between.
  await list(page).getByRole("textbox").fill(ANSWERS.join(""));
  await page.reload();
  await button(list(page), "Read them all").click();
  await expect(page.getByRole("dialog")).toContainText("60 puzzles");
  await expect(list(page)).toHaveCount(0);
});

test("the Library lists those of a file, and adds their answers", async ({ page }) => {
  await page.goto("#/library");
  await page.getByText("Drop files or folders here").waitFor();
  await drop(page.locator("#main"), { "links.txt": LINKS });
  await expect(list(page).getByRole("link").last()).toHaveAttribute("href", ADDRESSES[59]);
  await expectAccessible(page);
  await list(page).getByRole("textbox").fill(ANSWERS.join("\n"));
  await button(list(page), "Read them all").click();
  await expect(page.getByText("Added 60 puzzles")).toBeVisible();
});

test("in a check the answers take the place of their links, on the same side", async ({ page }) => {
  await page.goto("#/check");
  const originals = page.getByRole("region", { name: "Yours", exact: true });
  await originals.getByRole("textbox").fill(LINKS);
  await button(originals, "Add these").click();
  await list(page).getByRole("textbox").focus();
  for (const answer of ANSWERS.slice(0, 2)) await paste(page, answer);
  await expect(list(page).getByRole("textbox")).toHaveValue(`${ANSWERS[0]}\n${ANSWERS[1]}\n`);
  await expect(list(page)).toContainText("That looks like 2 of the 60");
  await list(page).getByRole("textbox").fill(ANSWERS.join("\n"));
  await button(list(page), "Read them all").click();
  await expect(originals).toContainText("60 puzzles");
  await expect(originals.getByRole("textbox")).toHaveValue("");
  await expect(list(page)).toHaveCount(0);
});
