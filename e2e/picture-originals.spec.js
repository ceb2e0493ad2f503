import { fileURLToPath } from "node:url";

import { caseHeadline, fillCheck, rows } from "./support/case.js";
import { panel } from "./support/compare.js";
import { editor, openEditor } from "./support/editor.js";
import { link, properCages, turned } from "./support/killers.js";
import { button, listFile } from "./support/library.js";
import { downloaded, expect, expectAccessible, expectAnswer, test } from "./support/test.js";

const CAGES = properCages(0);
const TAKEN = "A person corrected this reading from its original";
const laidOver = (page) => page.getByRole("group", { name: "Original over the picture" });
const killerFile = (cages) => listFile("Mine.txt", [link(cages)]);

async function open(page, name, file) {
  await panel(page, name).getByLabel("Open").setInputFiles(file);
  await expect(panel(page, name)).toContainText(file.name, { timeout: 60_000 });
}

/** A screenshot of the app's own drawing of a killer. */
async function pictureOfKiller(context, cages) {
  const page = await context.newPage();
  await page.goto("#/compare");
  await open(page, "Original", killerFile(cages));
  const drawing = await panel(page, "Original").locator(".grid-picture").first().evaluate((svg) => svg.outerHTML);
  await page.setViewportSize({ width: 860, height: 860 });
  await page.goto("about:blank");
  await page.setContent(`<body style="margin: 30px; font-family: 'Liberation Sans', Arial, sans-serif">${drawing}`);
  await page.addStyleTag({ path: fileURLToPath(new URL("../crates/render/src/drawing/drawing.css", import.meta.url)) });
  const buffer = await page.screenshot();
  await page.close();
  return { name: "killer.png", mimeType: "image/png", buffer };
}

/** With two sums that are not as they are in the original, like those of a poor print. */
const MISPRINTED = turned(CAGES.map((cage, place) => ([4, 30].includes(place) ? { ...cage, sum: cage.sum + 1 } : cage)));

async function expectMisprintsListed(page) {
  await expect(laidOver(page)).toContainText("Original differs from the reading in 2 places.");
  await expect(laidOver(page).getByRole("listitem")).toHaveText([
    "Read: Killer cage 12 at r7c9, r8c9. Original: Killer cage 11 at r7c9, r8c9",
    "Read: Killer cage 2 at r1c4. Original: Killer cage 1 at r1c4",
  ]);
  await expect(laidOver(page).locator(".laid-over .clue-mark.changed circle")).toHaveCount(2);
}

test("every cage of a killer is read from its picture, and its original agrees", async ({ page, context }) => {
  const picture = await pictureOfKiller(context, turned(CAGES));
  await page.goto("#/compare");
  await open(page, "Original", killerFile(CAGES));
  await open(page, "Suspect", picture);
  await button(page, "Lay Original over it").click({ timeout: 60_000 });
  await expect(laidOver(page)).toContainText("Original agrees with the reading.");
  await expectAnswer(page, "yes");
  await button(page, "Take this as the reading").click();
  await expect(page.getByRole("region", { name: "Suspect’s picture" })).toContainText("Checked against the picture");
  await expect(panel(page, "Suspect")).not.toContainText(TAKEN);
});

test("a reading with wrong sums has its original laid over it, and takes that only when told to", async ({ page, context }) => {
  const picture = await pictureOfKiller(context, MISPRINTED);
  await page.goto("#/compare");
  await open(page, "Original", killerFile(CAGES));
  await open(page, "Suspect", picture);
  await expect(panel(page, "Suspect")).toContainText(`${CAGES.length} clues`);
  await button(page, "Lay Original over it").click({ timeout: 60_000 });
  await expect(laidOver(page)).toBeFocused();
  await expectMisprintsListed(page);
  await expectAccessible(page);

  await button(page, "Keep the reading").click();
  await expectAnswer(page, "no");
  await expect(panel(page, "Suspect")).not.toContainText(TAKEN);
  await button(page, "Lay Original over it").click();
  await button(page, "Take this as the reading").click();
  await expectAnswer(page, "yes");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.getByRole("region", { name: "Suspect’s picture" })).toContainText("Checked against the picture");
  await button(page, "Undo").click();
  await expectAnswer(page, "no");
  await expect(panel(page, "Suspect")).not.toContainText(TAKEN);
  await button(page, "Redo").click();
  await expectAnswer(page, "yes");
  await page.reload();
  await expectAnswer(page, "yes");
  expect((await downloaded(page, button(page, "Save report"))).text).toContain(TAKEN);
});

test("in a case too, and the correction is stored with the book", async ({ page, context }) => {
  const picture = await pictureOfKiller(context, MISPRINTED);
  await page.goto("#/check");
  await fillCheck(page, killerFile(CAGES), picture);
  await button(page, "Check").click();
  await caseHeadline(page).waitFor({ timeout: 60_000 });
  await button(rows(page), "See picture").click();
  await button(page, "Lay Original over it").click();
  await expectMisprintsListed(page);
  await expectAccessible(page);
  for (const name of ["Take this as the reading", "Done", "Run it again"]) await button(page, name).click();
  await expect(rows(page)).toContainText(/The same puzzle, disguised.*Read from a picture, and checked/s, { timeout: 60_000 });
  expect((await downloaded(page, button(page, "Save the dossier"))).text).toContain(TAKEN);
});

test("a killer’s status is whole, and its editor says when an edit leaves no solution", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("#/compare");
  await open(page, "Suspect", killerFile(CAGES));
  const status = panel(page, "Suspect").locator("header p");
  await expect(status).toHaveText(`${CAGES.length} clues · a variant · one solution`);
  expect(await status.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await openEditor(page, "Suspect");
  await editor(page).getByLabel("Clue", { exact: true }).selectOption({ index: 1 });
  await editor(page).getByRole("textbox", { name: "Value" }).fill("3");
  await expect(editor(page).getByText("it has no solution")).toBeInViewport();
  await expectAccessible(page);
  await button(editor(page), "Undo").click();
  await expect(editor(page)).not.toContainText("it has no solution");
});
