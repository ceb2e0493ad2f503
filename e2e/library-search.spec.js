import { readFileSync } from "node:fs";

import {
  addList, audit, button, cases, chooseFiles, collections, disguise, download, headline, listFile, matches, searchFor, setWithin,
  strangers,
} from "./support/library.js";
import { expect, expectAccessible, expectAnswer, outsideFile, test } from "./support/test.js";

const grids = strangers(9000);
const bySolution = (page) => page.getByLabel("Or with the same solution");

/** Each match of the exported table as "a b distance". */
async function exportedPairs(page) {
  const [heading, ...rows] = String((await download(page, "Export CSV")).buffer).trim().split("\r\n").map((row) => row.split(","));
  const columns = ["a number", "b number", "distance"].map((name) => heading.indexOf(name));
  return rows.map((row) => columns.map((column) => row[column]).join(" "));
}

test.beforeEach(({ page }) => page.goto("#/library"));

test("one puzzle is found in the ticked collections, closest first", async ({ page }) => {
  const puzzle = grids[8500];
  await addList(page, "Archive", grids);
  await addList(page, "Rival", [disguise(puzzle, 8), disguise(puzzle, 3), grids[0]]);
  await searchFor(page, puzzle);
  await expect(headline(page)).toHaveText("2 copies");
  await expect(matches(page)).toHaveText([/^IdenticalA copy\./, /^3 cells apartA copy\./]);
  await expectAccessible(page);

  await setWithin(page, 4);
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText("2 matches");
  await expect(matches(page)).toHaveText([/Identical.*Archive\.txt, line 8,501/, /3 cells apart.*Rival\.txt, line 2/]);
  await expect(page.getByText("is a lead, not proof")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "Archive" }).uncheck();
  await setWithin(page, 8);
  await button(page, "Search").click();
  await expect(matches(page)).toHaveText([/3 cells apart/, /8 cells apart/]);
  await setWithin(page, 2);
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText("No match");

  await page.getByLabel("Puzzle to look for").fill(puzzle.slice(1));
  await expect(page.locator(".library-puzzle")).toContainText(/line 1.*80/);
  await button(page, "Search").click();
  await expect(page.getByRole("alert")).toHaveText("Paste a puzzle to look for.");
  await expectAccessible(page);
});

test("a link searches every collection, and its match opens in Compare and leads back", async ({ page }) => {
  await page.goto(`#/library?find=${disguise(grids[1])}&title=Salt%20%26%20pepper`);
  await expect(page.getByText("Your library is empty")).toBeVisible();
  await addList(page, "Mine", grids.slice(0, 3));
  await expect(headline(page)).toHaveText("1 copy");
  await page.reload();

  const link = page.getByRole("link", { name: "Compare Salt & pepper with Puzzle 2" });
  await link.press("Enter");
  await expectAnswer(page, "yes");
  const query = Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
  expect(query).toMatchObject({ p: grids[1], pt: "Puzzle 2", ps: "Mine.txt, line 2", qt: "Salt & pepper" });
  await page.goBack();
  await expect(link).toBeFocused();

  await page.goto("#/library?find=12x");
  await expect(page.getByRole("alert")).toContainText(/^The link’s puzzle is damaged: (?!.*damaged)/);
});

test("a collection is searched against another, with the true distances", async ({ page }) => {
  const fillsUp = (grid) => grid.replace(/\./g, "").length;
  const isOrdinary = (grid) => fillsUp(grid) >= 17 && fillsUp(grid) < 40;
  const near = cases("distance.tsv").filter(([p, q, distance]) => distance <= 6 && isOrdinary(p) && isOrdinary(q));
  expect(near.length).toBeGreaterThan(10);
  await addList(page, "Old", [...near.map(([p]) => p), ...grids.slice(0, 1000)]);
  await addList(page, "New", near.map(([, q]) => q));
  await page.getByLabel("A collection").check();
  await setWithin(page, 6);
  await button(page, "Search").click();
  await expect(headline(page)).toContainText("matches");
  const expected = near.map(([, , distance], n) => `${n + 1} ${n + 1} ${distance}`);
  expect(await exportedPairs(page)).toEqual(expect.arrayContaining(expected));
  await expectAccessible(page);
});

test("a collection gets every test, and what could not be checked is never no match", async ({ page }) => {
  const unread = `https://example.org/#/library?find=${grids[9]}&variant=1`;
  await addList(page, "Old", grids.slice(0, 5));
  await addList(page, "New", [disguise(grids[2], 2), grids[8], unread]);
  await page.getByLabel("A collection").check();
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText("1 copy, 1 not checked");
  await expect(page.getByText("clues that were not read")).toBeVisible();
  expect(String((await download(page, "Export CSV")).buffer)).toContain(",near-copy,yes");
  await page.reload();
  await expect(headline(page)).toHaveText("1 copy, 1 not checked");
});

test("copies are found across the chunks and workers of a large audit and search", async ({ page }) => {
  const large = strangers(40_000, 7);
  const planted = [[0, 39_999, 0], [4095, 4096, 1], [12_288, 20_000, 2], [36_000, 36_900, 2]];
  for (const [a, b, removed] of planted) large[b] = disguise(large[a], removed);
  await addList(page, "Few", [grids[0], disguise(large[30_000], 1)]);
  await addList(page, "Large", large);
  await setWithin(page, 2);
  await bySolution(page).uncheck();
  await audit(page, "Large");
  await expect(headline(page)).toHaveText("4 matches in 4 families", { timeout: 120_000 });
  expect(await exportedPairs(page)).toEqual(planted.map(([a, b, distance]) => `${a + 1} ${b + 1} ${distance}`));

  await page.getByLabel("A collection").check();
  await setWithin(page, 2);
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText("1 match", { timeout: 120_000 });
  expect(await exportedPairs(page)).toEqual(["30001 2 1"]);
});

test("the audit of top1465 gives the known pairs and shared solutions", async ({ page }) => {
  const known = readFileSync(outsideFile("data/top1465-within-4.tsv"), "utf8").trim().split("\n").slice(1);
  await chooseFiles(page, outsideFile("data/top1465.txt"));
  await audit(page, "top1465");
  await expect(page.getByText("Same solution: 172 pairs found; chance alone would give under 0.01.")).toBeVisible({ timeout: 120_000 });
  const near = (await exportedPairs(page)).filter((pair) => pair.split(" ")[2] <= 4);
  expect(near.sort()).toEqual(known.map((row) => row.replaceAll("\t", " ")).sort());
  await button(page, "Next").click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
});

test("a long search shows early results, and a cancel never reads as no match", async ({ page }) => {
  await addList(page, "Long", [disguise(grids[0]), ...strangers(60_000)]);
  await setWithin(page, 8);
  await bySolution(page).uncheck();
  await audit(page, "Long");
  await expect(page.getByRole("heading", { name: "1 match in 1 family so far" })).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Comparing" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(headline(page)).toHaveText("Stopped early, with 1 match in 1 family");
  for (const file of ["Export CSV", "Summary report"]) {
    expect(String((await download(page, file)).buffer)).toContain("did not finish");
  }
});

test("a crowd of copies hides no other family, and each has its true size", async ({ page }) => {
  await addList(page, "Flood", [...Array(450).fill(grids[0]), ...grids.slice(1, 21).flatMap((grid) => [grid, disguise(grid)])]);
  await audit(page, "Flood");
  await expect(headline(page)).toHaveText("490 puzzles in 21 families", { timeout: 150_000 });
  await expect(page.getByRole("heading", { name: "Family 1: 450 puzzles" })).toBeVisible();
  await button(page, "Skip to the next family").click();
  await expect(page.getByRole("heading", { name: "Family 2: 2 puzzles, 1 match" })).toBeVisible();
});

test("the limit on results is stated when it is reached", async ({ page }) => {
  for (const name of ["Flood", "Deluge"]) await addList(page, name, Array(320).fill(grids[0]));
  await page.getByLabel("A collection").check();
  await setWithin(page, 0);
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText("102,400 matches", { timeout: 150_000 });
  await expect(page.getByText("The limit of 100,000 results is reached")).toBeVisible();
});

test("names stay text in the page, the table and the report", async ({ page }) => {
  const name = "=1+1<img src=x>";
  await chooseFiles(page, listFile(`${name}.txt`, [grids[0], disguise(grids[0], 1)]));
  await expect(collections(page)).toHaveText([name]);
  await audit(page, name);
  await expect(matches(page)).toContainText(`${name}.txt, line 2`);
  const table = String((await download(page, "Export CSV")).buffer);
  expect(table).toContain(`,'${name},`);
  expect(table).not.toContain(",=");

  const report = await download(page, "Summary report");
  await page.goto("about:blank");
  await page.setContent(String(report.buffer));
  await expect(page.locator(".headline")).toHaveText("1 match in 1 family");
  await expect(page.getByRole("figure")).toContainText([`${name}.txt, line 1`, `${name}.txt, line 2`]);
  await expectAccessible(page);
});

test("the keyboard alone leads from a first visit to a search", async ({ page }) => {
  const press = async (target) => {
    await target.waitFor();
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((node) => node.matches(":focus"))); tabs++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await press(button(page, "Try a sample collection"));
  await expect(headline(page)).toContainText("families");
  await press(page.getByRole("button", { name: /^Sample/ }));
  await press(button(page, "Find copies").nth(2));
  await expect(matches(page)).toHaveText([/Paper Lantern.*line 3.*Echo/, /Paper Lantern.*Looking Glass/]);
  await expect(headline(page)).toHaveText("2 copies");
  await page.keyboard.press("Tab");
  await expect(button(page, "Export CSV")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("taps lead from a first visit to a match in Compare", async ({ page }) => {
    await button(page, "Try a sample collection").tap();
    await expect(headline(page)).toBeInViewport();
    await matches(page).first().getByRole("link").tap();
    await expectAnswer(page, "yes");
  });
});

test("a puzzle keeps its side on the way from Compare to a match", async ({ page }) => {
  await page.goto("#/library");
  await addList(page, "Theirs", grids.slice(0, 3));
  const mine = disguise(grids[1]);
  for (const [name, key] of [["Original", "p"], ["Suspect", "q"]]) {
    await page.goto(`#/compare?${key}=${mine}`);
    await page.getByRole("region", { name, exact: true }).getByRole("link", { name: "Search my library" }).click();
    await expect(matches(page).getByRole("link")).toHaveAttribute("href", new RegExp(`[?&]${key}=${mine.replaceAll(".", "\\.")}`));
  }
});

test("a query's warnings and skipped lines are shown", async ({ page }) => {
  await page.goto("#/library");
  await addList(page, "Mine", grids.slice(0, 3));
  await page.getByLabel("Puzzle to look for").fill(`https://www.sudokuwiki.org/sudoku.htm?bd=${grids[1]}\n${grids[2].slice(1)}`);
  await expect(page.locator(".library-puzzle").getByRole("note")).toContainText([/cannot tell/, /Skipped line 2.*80 cells/]);
});
