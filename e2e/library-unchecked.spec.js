import { caseHeadline, fillCheck, markAsSubmissions, rows, savedCases, side, toLibrary } from "./support/case.js";
import { button, disguise, download, listFile, strangers } from "./support/library.js";
import { disguised, EMPTY, PUZZLE, STRANGER, transformed } from "./support/sudoku.js";
import { expect, expectAccessible, expectAnswer, outsideFile, test } from "./support/test.js";

const UNREAD = `https://example.org/#/library?find=${EMPTY}&variant=1`;

async function check(page, originals, book) {
  await page.goto("#/check");
  await fillCheck(page, originals, book);
  await button(page, "Check").click();
}

test("what was skipped or read in part is not checked: in the headline, the map, the dossier and the archive", async ({ page }) => {
  const book = [disguised(PUZZLE), STRANGER.slice(2), STRANGER, UNREAD, disguised(STRANGER)];
  await check(page, listFile("Mine.txt", [PUZZLE, UNREAD]), listFile("Theirs.txt", book));
  const headline = "1 copy, 2 without a match, 2 not checked";
  await expect(caseHeadline(page)).toHaveText(`${headline} Among the puzzles in question, 1 repeats an earlier one. 1 original could not be used.`);
  await expect(page.locator(".case-marks i")).toHaveClass(["copy-found", "unchecked", "clear", "unchecked", "repeat"]);
  await page.reload();
  await page.locator(".case-marks .unchecked").first().click();
  await expect(button(page, "Not checked 2")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".case-gaps")).toContainText("Theirs.txt: line 2");
  await expect(rows(page)).toContainText("clues that were not read");
  await expectAccessible(page);
  await button(page, "Repeats 1").click();
  await expect(rows(page)).toContainText("Repeats Puzzle 2");

  await markAsSubmissions(page);
  await button(page, "Accept the new ones").click();
  await expect(page.getByRole("dialog").getByRole("checkbox")).toHaveCount(1);
  await page.keyboard.press("Escape");
  const dossier = (await download(page, "Save the dossier")).buffer.toString();
  for (const part of [headline, "<h2>Not checked</h2>", "Theirs.txt: line 2", "Repeats Puzzle 2."]) expect(dossier).toContain(part);
  await toLibrary(page);
  await expect(savedCases(page)).toContainText(headline);
});

test("a check that is stopped keeps its copies, and clears nobody until it is run again", async ({ page }) => {
  await check(page, listFile("Mine.txt", [PUZZLE, ...strangers(20_000)]), listFile("Theirs.txt", [disguise(PUZZLE), ...strangers(1500, 7)]));
  await expect(page.getByText(/^About .* left$/)).toBeVisible({ timeout: 90_000 });
  await expectAccessible(page);
  await button(page, "Stop and keep the findings").click();
  await expect(caseHeadline(page)).toContainText("1 copy, 1,500 not checked");
  await markAsSubmissions(page);
  await expect(button(page, "Accept the new ones")).toBeHidden();
  await page.reload();
  await expect(page.getByText("The search was stopped early.")).toBeVisible();
});

test("every source is shown, the oldest first, and a public one lifts the charge", async ({ page }) => {
  const dated = (name, date) => listFile(`${name}.csv`, ["puzzle,title,date", `${PUZZLE},${name},${date}`]);
  await page.goto("#/check");
  await fillCheck(page, dated("Newer", "2022-01-01"), listFile("Theirs.txt", [disguised(PUZZLE)]));
  await side(page, "Yours").getByLabel("Add files").setInputFiles(dated("Older", "2012-01-01"));
  await page.getByText("1 suspect against 2 originals").waitFor();
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
  await expect(page.locator(".case-sources li")).toHaveText([/^Older/, /^Newer/]);

  await toLibrary(page);
  await page.getByRole("link", { name: "Check a book" }).click();
  await button(page.getByRole("listitem").filter({ hasText: "Older" }), "Mark as public").click();
  await expect(button(page, "Marked as public")).toBeVisible();
  await expectAccessible(page);
  await toLibrary(page);
  await savedCases(page).click();
  await button(page, "Run it again").click();
  await expect(caseHeadline(page)).toHaveText("No copy found");
  await expect(rows(page)).toContainText("marked as public");
});

test("a shuffler's puzzles accuse nobody until the setter claims its seeds", async ({ page }) => {
  const shifted = (by) => "123456789".slice(by) + "123456789".slice(0, by);
  const relabelled = (seed, count, rows) =>
    Array.from({ length: count }, (_, by) => transformed(seed, { transpose: false, rows, cols: "123456789", digits: shifted(by) }));
  const mine = [PUZZLE, STRANGER].flatMap((seed) => [...relabelled(seed, 9, "123456789"), ...relabelled(seed, 3, "213456789")]);
  await check(page, listFile("Mine.txt", mine), listFile("Theirs.txt", [PUZZLE, STRANGER].map(disguised)));
  await expect(caseHeadline(page)).toHaveText("No copies among 2 puzzles");
  await expect(rows(page).first()).toContainText("only disguises a few seed puzzles");
  await expectAccessible(page);
  await button(page, "I made the seeds myself").click();
  await button(page, "Run it again").click();
  await expect(caseHeadline(page)).toHaveText("2 of 2 puzzles are copies");
});

test("two runs of one generator are no copies", async ({ page }) => {
  await check(page, outsideFile("data/one-generator-a.txt"), outsideFile("data/one-generator-b.txt"));
  await expect(caseHeadline(page)).toContainText("No copies among 100 puzzles", { timeout: 120_000 });
});

test("Compare does not know whether two puzzles with unread clues are the same", async ({ page }) => {
  await page.goto(`#/compare?p=${EMPTY}&q=${EMPTY}&pv=1&qv=1`);
  await expectAnswer(page, "unknown");
  await expect(page.locator(".verdict-headline")).toHaveText("Not checked");
  await expect(page.getByTestId("verdict")).toContainText("Not known to be an exact match");
});
