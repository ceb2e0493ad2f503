import { caseHeadline, fillCheck, rows, side } from "./support/case.js";
import { panel } from "./support/compare.js";
import { addList, button, chooseFiles, collections, listFile, matches, openCollection, summary, tiles } from "./support/library.js";
import { pastePicture, pictureOf } from "./support/pictures.js";
import { disguised, PUZZLE, STRANGER } from "./support/sudoku.js";
import { downloaded, expect, expectAccessible, expectAnswer, test } from "./support/test.js";

const COPY = disguised(PUZZLE);
const cutOut = (page) => page.getByRole("region", { name: "Suspect’s picture" }).getByAltText("The straightened picture");

test("a pasted picture is added to an empty library, or else looked for, and its match has its cut-out", async ({ page, context }) => {
  const [stranger, copy] = [await pictureOf(context, STRANGER), await pictureOf(context, COPY)];
  await page.goto("#/library");
  await page.getByText("Drop files or folders here").waitFor();
  await pastePicture(page, stranger);
  await expect(summary(page)).toContainText("Added 1 puzzle");
  await addList(page, "Mine", [PUZZLE]);
  await pastePicture(page, copy);
  await matches(page).getByRole("link").click();
  await expectAnswer(page, "yes");
  await expect(cutOut(page)).toBeVisible();
  await page.reload();
  await expectAnswer(page, "yes");
  expect((await downloaded(page, button(page, "Save report"))).text).toContain("data:image/jpeg;base64,");
});

test("Search my library shows its match at once, and the cut-out comes back with that", async ({ page, context }) => {
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE]);
  await page.goto("#/compare");
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(await pictureOf(context, COPY));
  await cutOut(page).waitFor();
  await panel(page, "Suspect").getByRole("link", { name: "Search my library" }).click();
  await expect(matches(page)).toBeInViewport();
  await matches(page).getByRole("link").click();
  await expect(panel(page, "Original").getByText("Mine.txt, line 1")).toHaveCount(1);
  await expect(cutOut(page)).toBeVisible();
});

test("a picture that is pasted into a box for text goes where that box leads", async ({ page, context }) => {
  const picture = await pictureOf(context, COPY);
  await page.goto("#/compare");
  await button(panel(page, "Suspect"), "Paste").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
  await pastePicture(page, picture);
  await expect(cutOut(page)).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.goto("#/library");
  await button(page, "Try a sample collection").waitFor();
  await button(page, "Paste").click();
  await page.getByLabel("Name").fill("Scans");
  await pastePicture(page, picture);
  await expect(summary(page)).toContainText("Added 1 puzzle to “Scans”");

  await page.goto("#/check");
  await side(page, "Yours").getByRole("textbox").click();
  await pastePicture(page, picture);
  await expect(page.getByRole("checkbox", { name: /My puzzles/ })).toBeChecked();
});

test("a click that slips on a stored picture chooses its cell, and drags no file onto the page", async ({ page, context }) => {
  await page.goto("#/library");
  await chooseFiles(page, await pictureOf(context, PUZZLE));
  await collections(page).click();
  await button(page, "See picture").click();
  // Playwright's own drags lose their files, so that no drop would follow.
  const drags = await page.evaluateHandle(() => {
    const begun = [];
    document.addEventListener("dragstart", (event) => begun.push(event.dataTransfer.types));
    return begun;
  });
  for (const picture of [page.locator(".review-loupe"), page.getByAltText("The straightened picture")]) {
    const { x, y, width, height } = await picture.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 10, y + height / 2, { steps: 5 });
    await page.mouse.up();
  }
  expect(await drags.jsonValue()).toEqual([]);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Row 5, column 5");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a book is photographed page by page, and its copy is checked against its picture", async ({ page, context }) => {
    const photos = [await pictureOf(context, STRANGER), await pictureOf(context, COPY)];
    await page.goto("#/check");
    await side(page, "Yours").getByRole("textbox").fill(PUZZLE);
    await button(page, "Add these").tap();
    await page.getByRole("checkbox").waitFor();
    for (const [taken, photo] of photos.entries()) {
      await side(page, "Theirs").getByLabel("Take a photo").setInputFiles(photo);
      await expect(page.locator(".case-start p")).toContainText(`${taken + 1} suspect`);
    }
    await expect(side(page, "Theirs").getByText("Take a photo")).toBeInViewport();
    await expect(summary(page)).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
    await button(page, "Check").tap();
    await expect(caseHeadline(page)).toHaveText("1 of 2 puzzles is a copy", { timeout: 60_000 });
    await button(rows(page), "See picture").tap();
    await button(page, "All cells match the picture").tap();
    await button(page, "Done").tap();
    await button(page, "Run it again").tap();
    await expect(rows(page)).toContainText("Read from a picture, and checked");
    await rows(page).getByRole("link", { name: "See the steps" }).tap();
    await expect(cutOut(page)).toBeVisible();
  });

  test("a photo starts a collection, joins an open one, or is looked for", async ({ page, context }) => {
    const [own, stranger, copy] = [await pictureOf(context, PUZZLE), await pictureOf(context, STRANGER), await pictureOf(context, COPY)];
    await page.goto("#/library");
    await page.getByLabel("Take a photo").setInputFiles(own);
    await expect(collections(page)).toHaveText(["grid"]);
    await openCollection(page, "grid");
    await page.getByRole("dialog").getByLabel("Take a photo").setInputFiles(stranger);
    await expect(summary(page)).toContainText("Added 1 puzzle to “grid”");
    await openCollection(page, "grid");
    await expect(tiles(page)).toHaveCount(2);
    await button(page, "Close").tap();
    await page.locator(".library-question").getByLabel("Take a photo").setInputFiles(copy);
    await expect(page.getByLabel("Puzzle to look for")).toHaveValue(COPY);
    await button(page, "Search").tap();
    await expect(matches(page)).toHaveCount(1);
    await expectAccessible(page);
  });
});

test("a picture of a copy is not taken for that of its original, though they have one name", async ({ page, context }) => {
  const pictures = [await pictureOf(context, PUZZLE), await pictureOf(context, PUZZLE, "td { font-size: 22px }")];
  await page.goto("#/check");
  await fillCheck(page, ...pictures);
  await button(page, "Check").click();
  await rows(page).getByRole("link", { name: "See the steps" }).click();
  await expectAnswer(page, "yes");
  const cutOuts = page.getByAltText("The straightened picture");
  await expect(cutOuts).toHaveCount(2);
  expect(new Set(await cutOuts.evaluateAll((images) => images.map((image) => image.src))).size).toBe(2);
});

test("a book keeps its cut-outs when a page is taken out", async ({ page, context }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), await pictureOf(context, COPY));
  await side(page, "Theirs").getByLabel("Add files").setInputFiles(listFile("Wrong.txt", [STRANGER]));
  await button(page, "Take out the last puzzle").click();
  await expect(summary(page)).toContainText("Took 1 puzzle");
  await button(page, "Check").click();
  await rows(page).getByRole("link", { name: "See the steps" }).click();
  await expect(cutOut(page)).toBeVisible();
});
