// Comparing and searching variants.

import { pathToFileURL } from "node:url";

import { caseHeadline, fillCheck, rows } from "./support/case.js";
import { examined, headline, panel } from "./support/compare.js";
import { cages, link, properCages, touchedUp, turned } from "./support/killers.js";
import * as library from "./support/library.js";
import { clipboardText, downloaded, expect, expectAccessible, expectAnswer, test } from "./support/test.js";

const KILLER = cages(7);

async function compare(page, original, suspect) {
  await page.goto("#/compare");
  for (const [name, text] of [["Original", original], ["Suspect", suspect]]) {
    await page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await panel(page, name).getByRole("gridcell").first().focus();
    await page.keyboard.press("ControlOrMeta+v");
    await expect(panel(page, name)).toContainText("f-puzzles");
  }
  await examined(page);
}

test("a killer is similar to its own turn, which Show me performs, and to any disguise", async ({ page }) => {
  await compare(page, link(KILLER), link(turned(KILLER)));
  await expectAnswer(page, "yes");
  await expect(headline(page)).toHaveText("The same puzzle, disguised");
  await expect(page.locator(".steps li")).toHaveText(["Turn a quarter clockwise"]);
  const stage = page.locator(".clue-stage").getByRole("img");
  await expect(stage).toHaveAccessibleName(new RegExp(`cage ${KILLER[0].sum} at r1c1`));
  await page.getByRole("button", { name: "Show me" }).click();
  await expect(stage).toHaveAccessibleName(new RegExp(`cage ${KILLER[0].sum} at [rc\\d, ]*r1c9`));
  await expectAccessible(page);

  const address = page.url();
  await page.getByRole("button", { name: "Disguise", exact: true }).click();
  await expect(page).not.toHaveURL(address);
  await page.reload();
  await expectAnswer(page, "yes");
});

test("a near copy shows what changed, the rules that differ, and the same in its report", async ({ page, context }) => {
  await compare(page, link(KILLER), link(touchedUp(turned(KILLER)), { antiknight: true, ruleset: "Mind the <b>knights</b>." }));
  await expectAnswer(page, "no");
  await expect(headline(page)).toHaveText("A near copy, 2 clues apart");
  await expect(page.getByTestId("verdict")).toContainText("Only Suspect has: Anti-knight.");
  const legend = [`Common clue: ${KILLER.length - 2}`, "Changed clue: 1", "Removed clue: 1"];
  await expect(page.locator(".legend li")).toHaveText(legend);
  await expect(page.locator(".steps li")).toHaveText([/^Turn a quarter clockwise/, /^Remove: Killer cage/, /^Change: Killer cage/]);
  await expectAccessible(page);

  const { file } = await downloaded(page, page.getByRole("button", { name: "Save report" }).first());
  const report = await context.newPage();
  await report.goto(pathToFileURL(file).href);
  await expect(report.locator(".legend li")).toHaveText(legend);
  await expect(report.locator(".stages li")).toHaveText(["Turn a quarter clockwise"]);
  await expect(report.getByText("Mind the <b>knights</b>.")).toBeVisible();
});

test("a shared cage layout is related, and no evidence", async ({ page }) => {
  await compare(page, link(KILLER), link(KILLER.map((cage, number) => ({ ...cage, sum: cage.sum + (number % 3) }))));
  await expect(headline(page)).toHaveText(`Related: Suspect holds all of Original’s ${KILLER.length} shapes`);
  await expect(page.getByTestId("verdict")).toContainText("no evidence of copying");
  await expectAccessible(page);
});

test("a killer is solved, is traced when caged anew, and shows a slip", async ({ page }) => {
  await compare(page, link(properCages(0)), link(turned(properCages(1))));
  await expect(headline(page)).toHaveText("Made from the same solution");
  await expect(page.getByRole("heading", { name: "The solutions, lined up" })).toBeVisible();
  for (const name of ["Original", "Suspect"]) await expect(panel(page, name)).toContainText("a variant · one solution");
  await expectAccessible(page);

  await panel(page, "Original").getByRole("gridcell").first().focus();
  await page.keyboard.press("1");
  await expect(panel(page, "Original")).toContainText("no solution");
  await expect(panel(page, "Original")).toContainText("Check for a typing slip.");
});

test("a case keeps the solutions of a killer that was caged anew, and lists a related layout apart", async ({ page }) => {
  const list = (name, killers) => library.listFile(name, killers.map((it) => link(it)));
  const refill = KILLER.map((cage, number) => ({ ...cage, sum: cage.sum + (number % 3) }));
  await page.goto("#/check");
  await fillCheck(page, list("Mine.txt", [KILLER, properCages(0)]), list("Theirs.txt", [turned(properCages(1)), refill]));
  await library.button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("1 of 2 puzzles is a copy");
  await page.reload();
  await expect(rows(page).first()).toContainText("Made from the same solution");
  await expect(page.getByText("Not counted: 1 related layout.")).toBeVisible();
});

test("the library finds a touched-up killer, also after a reload, and an audit finds a repeat", async ({ page }) => {
  await page.goto("#/library");
  await library.addList(page, "Killers", [cages(1), KILLER, cages(2), turned(cages(1))].map((it) => link(it)));
  for (let visit = 0; visit < 2; visit++) {
    await page.getByLabel("One puzzle").check();
    await page.getByLabel("Puzzle to look for").fill(link(touchedUp(turned(KILLER))));
    await page.locator(".library-puzzle").getByRole("img", { name: /Killer cage/ }).waitFor();
    await library.button(page, "Search").click();
    await expect(library.headline(page)).toHaveText("1 copy");
    await expect(library.matches(page)).toContainText([/2 clues apart[^]*line 2/]);
    await page.reload();
  }
  await library.audit(page, "Killers");
  await expect(library.matches(page)).toContainText([/Similar[^]*line 1[^]*line 4/]);
  await expectAccessible(page);
});

test("every link to a titled variant says that a clue was edited", async ({ page, context }) => {
  const warning = "It was edited by hand after it was read.";
  await compare(page, link(KILLER), link(KILLER, { title: "Tides", author: "Setter A" }));
  await panel(page, "Suspect").getByRole("button", { name: "Edit clues" }).click();
  await page.getByLabel("Clue", { exact: true }).selectOption({ index: 1 });
  await library.button(page, "Remove").click();
  await library.button(page, "Done").click();
  await expectAnswer(page, "no");
  await library.button(page, "Copy link").click();
  await page.getByText("Copied", { exact: true }).waitFor();
  const search = await panel(page, "Suspect").getByRole("link", { name: "Search my library" }).getAttribute("href");
  expect(decodeURIComponent(search)).toContain(warning);
  for (const address of [await clipboardText(page), page.url()]) {
    const other = await context.newPage();
    await other.goto(address);
    await expect(panel(other, "Suspect")).toContainText(warning);
    await other.close();
  }

  await page.getByRole("link", { name: "Help", exact: true }).click();
  await page.goBack();
  await library.button(page, "Undo").click();
  await expectAnswer(page, "yes");
  expect(decodeURIComponent(page.url())).not.toContain(warning);
});

test("variants that are added twice are counted as repeated", async ({ page }) => {
  await page.goto("#/library");
  await library.addList(page, "First", [link(KILLER), link(cages(1)), link(KILLER)]);
  await expect(library.summary(page)).toContainText("1 repeated");
  await library.addList(page, "Second", [link(KILLER), link(cages(1)), link(cages(2))]);
  await expect(library.summary(page)).toContainText("The library already had 2 of them.");
});

test("a case of killers outlasts a reload, opens in Compare, and has their cages in its dossier", async ({ page }) => {
  const list = (name, killers) => library.listFile(name, killers.map((it) => link(it)));
  await page.goto("#/check");
  await fillCheck(page, list("Mine.txt", [KILLER, cages(1)]), list("Theirs.txt", [touchedUp(turned(KILLER)), cages(2)]));
  await library.button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("1 of 2 puzzles is a copy");
  await page.reload();
  await rows(page).getByRole("link", { name: "See the steps" }).click();
  await expect(page.getByTestId("verdict")).toContainText("A near copy, 2 clues apart");
  await page.goBack();
  expect((await library.download(page, "Save the dossier")).buffer.toString()).toMatch(/Killer cage[^]*Removed clue: 1/);
});
