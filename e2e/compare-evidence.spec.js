import { pathToFileURL } from "node:url";

import { cell, examined, expectGrids, expectProof, headline, openPair, panel, shownGrids } from "./support/compare.js";
import { drop } from "./support/controls.js";
import { disguised, EMPTY, followed, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { clipboardText, downloaded, expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

// One given removed, one changed and one added.
const NEAR = disguised(withCell(withCell(withCell(PUZZLE, 2, "."), 3, "6"), 40, "4"));

/** The digits of the animated grid, each read from the place where it is drawn. */
const stageGrid = (page) =>
  page.locator(".stage").evaluate((stage) => {
    const [frame, cells] = [stage.getBoundingClientRect(), Array(81).fill("?")];
    for (const tile of stage.children) {
      const { x, y, width } = tile.getBoundingClientRect();
      cells[Math.round((y - frame.y) / width) * 9 + Math.round((x - frame.x) / width)] = tile.textContent || ".";
    }
    return cells.join("");
  });

/** The two grids that a section shows lined up. */
const linedUp = (section) => section.locator(".lined-up figure svg").evaluateAll((all) => all.map((it) => it.dataset.grid));

test("a touched-up copy is a near copy, with edits that lead to Suspect", async ({ page }) => {
  await openPair(page, PUZZLE, NEAR, "no");
  await expect(headline(page)).toHaveText("A near copy, 3 cells apart");
  await examined(page);
  await expect(page.locator(".steps .edit")).toHaveCount(3);
  expect((await page.locator(".steps li").allTextContents()).reduce(followed, PUZZLE)).toBe(NEAR);
  await expectAccessible(page);

  const figures = await page.locator(".histogram").getAttribute("aria-label");
  expect([...figures.matchAll(/(\d+) at \d+;/g)].reduce((sum, [, count]) => sum + Number(count), 0)).toBe(200);
  await page.reload();
  await examined(page);
  await expect(page.locator(".histogram")).toHaveAttribute("aria-label", figures);
});

test("Show me turns Original into Suspect, and slides only where motion is welcome", async ({ page }) => {
  await openPair(page, PUZZLE, NEAR, "no");
  await examined(page);
  expect(await stageGrid(page)).toBe(PUZZLE);
  await expect(page.locator(".stage span").first()).toHaveCSS("transition-duration", "0.7s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".stage span").first()).toHaveCSS("transition-duration", "0s");
  let grid = PUZZLE;
  for (const step of (await page.locator(".steps li").allTextContents()).slice(0, -5)) {
    await page.getByRole("button", { name: "Next" }).click();
    expect(await stageGrid(page)).toBe((grid = followed(grid, step)));
  }
  await page.getByRole("button", { name: "Show me" }).click();
  await expect(page.getByText("This is Suspect.")).toBeVisible();
  expect(await stageGrid(page)).toBe(NEAR);
});

test("puzzles with one solution show both solutions and the transform between them", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Load an example").selectOption("One solution, two puzzles");
  await expect(headline(page)).toHaveText("Made from the same solution");
  await examined(page);
  const section = page.locator(".solutions");
  const solutions = [await stageGrid(page), (await linedUp(section))[1]];
  for (const [side, puzzle] of (await shownGrids(page)).entries()) expect(solutions[side]).toMatch(new RegExp(`^${puzzle}$`));
  await expectProof(section, ...solutions);
  await expectAccessible(page);
});

test("a copy with many givens added holds Original's, lined up and marked", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Load an example").selectOption("A copy with givens added");
  await expect(headline(page)).toHaveText("Suspect holds 27 of Original’s 28 givens");
  await examined(page);
  await expect(page.getByTestId("verdict")).toContainText(/Fewer than 1 in [^]*Not an exact match/);
  await expect(page.locator(".evidence h2")).toHaveText(["The puzzles, lined up", "Could it be chance?"]);
  await expect(page.locator(".legend li")).toHaveText([/Kept: 27/, /Changed: 1/, /Added: 15/]);
  const [original, suspect] = await linedUp(page.locator(".proof"));
  expect([...original].filter((digit, place) => digit !== "." && digit === suspect[place])).toHaveLength(27);
  await expect(page.locator(".histogram")).toContainText("Givens shared with Original");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Swap", exact: true }).click();
  await expect(headline(page)).toHaveText("Original holds 27 of Suspect’s 28 givens");
});

test("a nudged solution is shown beside Original's, and the page names the earlier date", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Load an example").selectOption("A nudged solution");
  await expect(headline(page)).toHaveText("Nearly the same solution, 4 cells apart");
  await examined(page);
  const [original, suspect] = await linedUp(page.locator(".solutions"));
  expect([...original].filter((digit, place) => digit !== suspect[place])).toHaveLength(4);
  const date = (name) => page.getByRole("group", { name }).getByLabel("Date");
  await date("Original").fill("2021-03-04");
  await date("Suspect").fill("1 March 2021");
  await expect(page.getByTestId("verdict")).toContainText("Suspect is dated 3 days before Original.");
  await date("Suspect").fill("01/03/2021");
  await expect(page.getByTestId("verdict")).toContainText("can be read in more than one way");
});

test("an empty grid gets no finding, and no report", async ({ page }) => {
  for (const [original, answer, request] of [[PUZZLE, "no", "Now add Suspect"], [EMPTY, "yes", "Add two puzzles"]]) {
    await openPair(page, original, EMPTY, answer);
    await examined(page);
    await expect(headline(page)).toHaveText(request);
    await expect(page.locator(".proof, .chance")).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Save report" })).toBeDisabled();
  }
});

test("nearly empty grids are too little to call a near copy", async ({ page }) => {
  await openPair(page, withCell(EMPTY, 0, "1"), withCell(withCell(EMPTY, 9, "2"), 70, "3"), "no");
  await expect(headline(page)).toHaveText("Too few givens to judge");
});

test("each grid shows its minlex form and symmetries", async ({ page }) => {
  await openPair(page, withCell(EMPTY, 30, "7"), EMPTY, "no");
  await expect(page.locator(".forms")).toContainText(/41,472 symmetries.*3,359,232 symmetries/);
  await page.getByText("Minlex forms and symmetries").click();
  await page.getByRole("button", { name: "Copy form" }).first().click();
  expect(await clipboardText(page)).toBe(withCell(EMPTY, 80, "1"));
});

test("a keystroke cancels slow work, whose late replies are never shown", async ({ page }) => {
  const full = (step) => Array.from({ length: 81 }, (_, place) => 1 + (((place * place * step) % 101) % 9)).join("");
  await openPair(page, full(7), full(12), "no");
  await expect(page.locator(".proof")).toBeVisible();
  await page.getByRole("region", { name: "Original" }).getByRole("button", { name: "Clear" }).click();
  await page.getByRole("region", { name: "Suspect" }).getByRole("button", { name: "Clear" }).click();
  await cell(page, "Suspect", 0).click();
  await page.keyboard.type("12");
  await cell(page, "Original", 0).click();
  await page.keyboard.type("1");
  await examined(page);
  await expect(page.locator(".proof")).toContainText("The distance is 1 cell");
});

test("the report stands alone, keeps text as text, and its steps replay", async ({ page, context }) => {
  const title = `<img src="x" onerror='alert(1)'> & co`;
  await openPair(page, PUZZLE, NEAR, "no");
  await page.getByRole("group", { name: "Original" }).getByLabel("Title").fill(title);
  const { file } = await downloaded(page, page.getByRole("button", { name: "Save report" }));
  const report = await context.newPage();
  await report.goto(pathToFileURL(file).href);
  await expect(report.getByRole("heading", { name: "A near copy, 3 cells apart" })).toBeVisible();
  await expect(report.getByText(title, { exact: true })).toBeVisible();
  await expect(report.locator("script, img, link")).toHaveCount(0);
  await expect(report.locator("main")).toContainText(/does not prove[^]*In 200 random fillings/);

  let grid = PUZZLE;
  for (const stage of await report.locator(".stages figure").all()) {
    grid = (await stage.locator("li").allTextContents()).reduce(followed, grid);
    await expect(stage.locator("svg")).toHaveAttribute("data-grid", grid);
  }
  expect((await report.locator(".edits li").allTextContents()).reduce(followed, grid)).toBe(NEAR);

  await report.getByRole("link").click();
  await expectGrids(report, PUZZLE, NEAR);
  await expectAnswer(report, "no");
  await expect(report.getByText(title, { exact: true })).toBeVisible();
});

test("a reader's warning outlasts a reload, and reaches the report", async ({ page }) => {
  await openPair(page, STRANGER, STRANGER, "yes");
  await paste(page, `https://www.sudokuwiki.org/sudoku.htm?bd=${PUZZLE.replaceAll(".", "0")}`);
  await expectAnswer(page, "no");
  await page.reload();
  await expect(page.locator(".caution")).toContainText("cannot tell");
  expect((await downloaded(page, page.getByRole("button", { name: "Save report" }))).text).toMatch(/Caution.*cannot tell/);
});

test("the page and the report name the grids by their roles, and the report owns up to an edit", async ({ page }) => {
  const reason = "No disguise makes them exactly equal. Original has 28 givens and Suspect has 29.";
  const warning = "It was edited by hand after it was read.";
  const report = async () => (await downloaded(page, page.getByRole("button", { name: "Save report" }))).text;
  await openPair(page, PUZZLE, EMPTY, "no");
  await drop(panel(page, "Suspect"), { "theirs.txt": PUZZLE });
  await expectAnswer(page, "yes");
  expect(await report()).not.toContain(warning);
  await cell(page, "Suspect", 0).click();
  await page.keyboard.type("7");
  await expect(page.getByTestId("verdict")).toContainText(reason);
  const edited = await report();
  for (const words of [reason, warning]) expect(edited).toContain(words);
});
