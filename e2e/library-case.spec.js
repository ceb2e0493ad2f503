import { caseHeadline, fillCheck, openSample, rows, SAMPLE, savedCases, side, thieves, toLibrary } from "./support/case.js";
import { button, chooseFiles, disguise, download, listFile, openCollection, restore, strangers, summary } from "./support/library.js";
import { expect, expectAccessible, outsideFile, paste, test } from "./support/test.js";

const PROPER = "9...8.71.58.........7..3...6...5..9..9.2...5....6...7....3.2.8...2..5....6..1.92.";

test("the sample opens on an overview, with a mark for each puzzle and a row for each copy", async ({ page }) => {
  await openSample(page);
  await expect(page.locator(".case-marks i")).toHaveCount(24);
  await expect(page.locator(".case-marks .copy-found")).toHaveCount(9);
  await expect(rows(page)).toHaveCount(9);
  await expect(rows(page).first()).toContainText("The same puzzle, unchanged");
  await expect(rows(page).first()).toContainText("Original is dated 2 years and 6 months before Suspect.");
  const disguised = rows(page).nth(1).locator("[data-grid]");
  expect(await disguised.first().getAttribute("data-grid")).toBe(await disguised.last().getAttribute("data-grid"));
  await expectAccessible(page);

  await page.locator(".case-marks .clear").last().click();
  await expect(button(page, "No match 15")).toHaveAttribute("aria-pressed", "true");
  await expect(rows(page).last()).toBeFocused();
  await expectAccessible(page);
  await toLibrary(page);
  await expect(savedCases(page)).toContainText(SAMPLE);
  await expectAccessible(page);
});

test("marks made by keyboard outlast Compare, a reload and a second run, and shape the dossier", async ({ page }) => {
  await openSample(page);
  for (const key of ["j", "c", "d", "n"]) await page.keyboard.press(key);
  await expect(rows(page).nth(2).getByLabel("Note")).toBeFocused();
  await page.keyboard.type("Dated <b>copy</b>, jkcd");
  await page.keyboard.press("Escape");
  await expect(rows(page).nth(2)).toBeFocused();
  const expectMarks = async () => {
    await expect(caseHeadline(page)).toHaveText("8 of 24 puzzles are copies");
    await expect(button(rows(page).nth(0), "Confirmed")).toBeVisible();
    await expect(button(rows(page).nth(1), "Dismissed")).toBeVisible();
    await expect(rows(page).nth(2).getByLabel("Note")).toHaveValue("Dated <b>copy</b>, jkcd");
  };
  await page.reload();
  await expectMarks();

  await rows(page).nth(2).getByRole("link", { name: "See the steps" }).click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-answer", "yes");
  await page.goBack();
  await expect(rows(page).nth(2)).toBeFocused();
  await button(page, "Check again").click();
  await expect(page.getByText("has been checked again")).toBeVisible({ timeout: 60_000 });
  await expectMarks();

  await button(page, "Prepare a complaint").click();
  await button(page, "These are right").click();
  await page.getByLabel("Your name").fill("Setter <A>");
  await button(page, "Close").click();
  const dossier = (await download(page, "Save the dossier")).buffer.toString();
  for (const part of ["Setter &lt;A&gt;", "8 of 24 puzzles are copies", "1 dismissed match", "Dated &lt;b&gt;copy"]) expect(dossier).toContain(part);
  expect(dossier.match(/<section class="exhibit"/g)).toHaveLength(8);
  await expect(page.getByText("The dossier is among your downloads")).toBeVisible();
});

test("pasted submissions are checked, and the new ones accepted in one step", async ({ page }) => {
  await openSample(page);
  await button(page, "No match 15").click();
  const fresh = await rows(page).locator("[data-grid]").evaluateAll((grids) => grids.slice(0, 4).map((grid) => grid.dataset.grid));
  await toLibrary(page);
  await page.getByRole("link", { name: "Check a book" }).click();
  await expect(page.getByRole("checkbox", { name: /Sample book/ })).not.toBeChecked();
  await button(page, "Check").click();
  await expect(page.getByRole("alert")).toContainText("Choose or add the book");

  await side(page, "Yours").getByLabel("Add files").setInputFiles(listFile("Archive.txt", [fresh[0]]));
  await page.getByRole("checkbox", { name: /Archive/ }).waitFor();
  await paste(page, [disguise(fresh[0]), ...fresh.slice(1), ...strangers(1)].join("\n"));
  await expect(page.getByText("5 suspects against 1 original")).toBeVisible();
  await page.getByRole("checkbox", { name: /Sample/, checked: false }).first().check();
  await expect(page.getByText("5 suspects against 61 originals")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("1 of 5 puzzles is a copy", { timeout: 60_000 });
  await button(page, "No match 4").click();
  await expect(rows(page).first()).toContainText("Breaks the rules");

  await button(page, "Accept the new ones").click();
  await page.getByRole("checkbox", { name: "Puzzle 3" }).uncheck();
  await page.getByRole("dialog").getByRole("combobox").selectOption({ label: "Archive" });
  await expectAccessible(page);
  await button(page, "Accept 2 puzzles").click();
  await expect(page.getByText("Accepted into Archive")).toHaveCount(2);
  await expect(button(page, "Run it again")).toBeHidden();
  await toLibrary(page);
  await expect(page.locator(".library-shelf li", { hasText: "Archive" })).toContainText("3 puzzles");
});

test("text that is typed on both sides is added and checked by one press", async ({ page }) => {
  const originals = [PROPER, ...strangers(2)];
  await page.goto("#/check");
  await side(page, "Yours").getByRole("textbox").fill(originals.join("\n"));
  await side(page, "Theirs").getByRole("textbox").fill(disguise(PROPER, 2));
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy", { timeout: 60_000 });
  await expect(rows(page)).toContainText("Removed: 2");
});

test("a case follows another tab, notices changed collections, and goes into a backup", async ({ page, context, browser, host }) => {
  await openSample(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(rows(other).first(), "Dismiss").click();
  await expect(caseHeadline(page)).toHaveText("8 of 24 puzzles are copies");
  await button(other, "No match 15").click();
  const innocent = await rows(other).first().locator("[data-grid]").getAttribute("data-grid");
  await toLibrary(other);
  await other.locator(".library-shelf").getByText("Sample originals").click();
  await chooseFiles(other, listFile("more.txt", [innocent]));
  await expect(page.getByText("“Sample originals” has gained 1 puzzle.")).toBeVisible();
  await other.close();
  await button(page, "Run it again").click();
  await expect(caseHeadline(page)).toHaveText(SAMPLE, { timeout: 60_000 });
  await button(page, "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Spring");
  await page.keyboard.press("Enter");

  await toLibrary(page);
  await expect(savedCases(page)).toContainText("Spring");
  const backup = await download(page, "Back up");
  await savedCases(page).click();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "No such case" })).toBeVisible();
  await button(page, "Undo").click();
  await expect(caseHeadline(page)).toHaveText(SAMPLE);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#/library`);
  await restore(elsewhere, backup);
  await summary(elsewhere).waitFor();
  await savedCases(elsewhere).click();
  await expect(caseHeadline(elsewhere)).toHaveText(SAMPLE);
  await expect(button(elsewhere, "Dismissed")).toHaveCount(1);
  await elsewhere.close();
});

test("a second run says which decisions lapse, and never drops the matches of a deleted collection", async ({ page }) => {
  const [touchedUp, filler] = [disguise(PROPER, 1), strangers(1)];
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PROPER]), listFile("Theirs.txt", [touchedUp]));
  await side(page, "Yours").getByLabel("Add files").setInputFiles(listFile("Others.txt", filler));
  await page.getByText("1 suspect against 2 originals").waitFor();
  await button(page, "Check").click();
  await button(rows(page), "Dismiss").click();
  await toLibrary(page);
  await openCollection(page, "Others");
  await chooseFiles(page, listFile("more.txt", [touchedUp]));
  await summary(page).waitFor();
  await savedCases(page).click();
  await button(page, "Run it again").click();
  await expect(page.getByText("checked again. 1 decision has lapsed")).toBeVisible();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");

  await toLibrary(page);
  await openCollection(page, "Others");
  await button(page, "Delete").click();
  await button(page, "Undo").waitFor();
  await savedCases(page).click();
  await expect(page.getByText("It cannot be run again without what was deleted.")).toBeVisible();
  await expect(page.getByRole("button", { name: /again$/ })).toHaveCount(0);
});

test("a check shows its first matches early, goes on after a reload, and saves nothing when cancelled", async ({ page }) => {
  const originals = [PROPER, ...strangers(6000)];
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", originals), listFile("Theirs.txt", [disguise(PROPER), ...strangers(1500, 7)]));
  await button(page, "Check").click();
  await expect(page.getByTestId("case-headline")).toHaveText("1 copy so far…", { timeout: 60_000 });
  await page.reload();
  await expect(rows(page)).toHaveCount(1, { timeout: 60_000 });
  await button(page, "Cancel the check").click();
  await expect(page.getByText("The check was stopped early")).toBeVisible();
  await toLibrary(page);
  await expect(button(page, "See a sample case")).toBeVisible();
  await expect(savedCases(page)).toHaveCount(0);
});

test("the book of thieves is traced", async ({ page }) => {
  test.slow();
  const { book, originals } = thieves(outsideFile("data/thieves.tsv"), outsideFile("data/exchange.txt"));
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", originals), listFile("Theirs.txt", book));
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText(/^13[2-5] of 245 puzzles are copies$/, { timeout: 180_000 });
  const called = await page.locator(".case-marks .copy-found").evaluateAll((marks) => marks.map((mark) => Number(mark.dataset.number)));
  expect(Math.max(...called)).toBeLessThan(135);
});
