import { expectGrids, openPair, panel, shownGrids } from "./support/compare.js";
import { bookOf, pictureOf } from "./support/pictures.js";
import { disguised, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { downloaded, expect, expectAccessible, expectAnswer, test } from "./support/test.js";

const COPY = disguised(PUZZLE);
const open = (page, name, file) => panel(page, name).getByLabel("Open").setInputFiles(file);
const review = (page) => page.getByRole("region", { name: "Suspect’s picture" });

test.beforeEach(({ page }) => openPair(page, PUZZLE, STRANGER, "no"));

test("a picture is read on first need, checked, and shown in the report", async ({ page, context, host }) => {
  expect(host.requests.filter((url) => url.includes("vision"))).toEqual([]);
  await open(page, "Suspect", await pictureOf(context, COPY, "table { rotate: 184deg }"));
  await expectGrids(page, PUZZLE, COPY);
  await expectAnswer(page, "yes");
  await expect(review(page).getByAltText("The straightened picture")).toBeVisible();
  await expectAccessible(page);

  const save = page.getByRole("button", { name: "Save report" });
  const unchecked = (await downloaded(page, save)).text;
  for (const words of [unchecked, await panel(page, "Suspect").textContent()]) {
    expect(words).toContain("grid.png");
    expect(words).not.toContain("page 1");
  }
  await review(page).getByRole("button", { name: "All cells match the picture" }).click();
  await page.reload();
  await expect(review(page)).toContainText("Checked against the picture");
  await expectAnswer(page, "yes");
  const checked = (await downloaded(page, save)).text;
  expect(checked).toContain("data:image/jpeg;base64,");
  expect([unchecked, checked].map((report) => /No person has checked/.test(report))).toEqual([true, false]);
});

test("a grid that breaks the rules is flagged, and mended by keys or taps", async ({ page, context }) => {
  // Three slips are more than the rules repair.
  const slips = [0, 40, 80].filter((cell) => PUZZLE[cell] === ".");
  await open(page, "Suspect", await pictureOf(context, slips.reduce((grid, cell) => withCell(grid, cell, "8"), PUZZLE)));
  await panel(page, "Suspect").getByRole("button", { name: "Check it against the picture" }).click();
  await expect(review(page)).toBeFocused();

  const picture = review(page).getByAltText("The straightened picture");
  const { width } = await picture.boundingBox();
  const tap = (cell) => picture.click({ position: { x: (((cell % 9) + 0.5) * width) / 9, y: ((Math.floor(cell / 9) + 0.5) * width) / 9 }, force: true });
  await tap(slips[0]);
  await review(page).getByRole("button", { name: "Empty" }).click();
  for (const cell of slips.slice(1)) {
    await tap(cell);
    await page.keyboard.press("Delete");
  }
  await expectGrids(page, PUZZLE, PUZZLE);
  await expect(panel(page, "Suspect")).not.toContainText("break Sudoku’s rules");
});

test("a clue is drawn over the picture, and is then named with its cell", async ({ page, context }) => {
  await open(page, "Suspect", await pictureOf(context, COPY));
  await review(page).getByRole("button", { name: "Draw clues on it" }).click();
  await review(page).locator(".clue-board").click();
  await review(page).getByRole("button", { name: "Finish" }).click();
  await review(page).getByRole("textbox", { name: "Value" }).fill("7");
  await expectAccessible(page);
  await review(page).getByRole("button", { name: "Back to the cells" }).click();
  await review(page).getByAltText("The straightened picture").click({ force: true });
  await expect(review(page).getByRole("status")).toContainText("Killer cage 7 at r5c5");
});

test("the user places the corners where no grid is found, or the wrong one", async ({ page, context }) => {
  const dialog = page.getByRole("dialog", { name: "Where is the grid?" });
  await open(page, "Suspect", await pictureOf(context, COPY, "table { visibility: hidden }"));
  await page.getByRole("button", { name: "Show where the grid is" }).click();
  await dialog.getByRole("button", { name: "Close" }).click();

  await open(page, "Suspect", await pictureOf(context, COPY));
  await review(page).getByRole("button", { name: "9", exact: true }).click();
  await expectGrids(page, PUZZLE, withCell(COPY, 0, "9"));
  await review(page).getByRole("button", { name: "Move the corners" }).click();
  await expect(dialog.getByAltText("Your picture")).toHaveJSProperty("naturalWidth", 440);
  await expectAccessible(page);

  const { x, y, width } = await dialog.getByAltText("Your picture").boundingBox();
  const [near, far] = [31, 409].map((pixel) => (pixel / 440) * width);
  for (const [name, across, down] of [["Top left", near, near], ["Top right", far, near], ["Bottom right", far, far], ["Bottom left", near, far]]) {
    await dialog.getByRole("button", { name }).hover();
    await page.mouse.down();
    await page.mouse.move(x + across, y + down);
    await page.mouse.up();
  }
  await dialog.getByRole("button", { name: "Read this grid" }).click();
  await expectGrids(page, PUZZLE, COPY);
  await expect(review(page).getByRole("button", { name: "Move the corners" })).toBeVisible();
});

test("a book offers its puzzles with their pages and titles", async ({ page, context }) => {
  await open(page, "Suspect", await bookOf(context, [STRANGER, disguised(STRANGER), COPY]));
  const third = page.getByRole("dialog", { name: "book.pdf: 3 puzzles" }).getByRole("listitem").nth(2);
  await expect(third).toContainText("Puzzle 3");
  await third.getByRole("button", { name: "Suspect" }).click();
  await expectGrids(page, PUZZLE, COPY);
  await expect(panel(page, "Suspect")).toContainText("book.pdf, page 2");
});

test("a damaged picture, or a reader that cannot be fetched, costs nothing", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/Failed to (load|fetch)|ERR_FAILED/);
  const picture = await pictureOf(context, COPY);
  await context.route(/vision_bg/, (route) => route.abort());
  await open(page, "Suspect", picture);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  await context.unroute(/vision_bg/);
  await open(page, "Suspect", { ...picture, buffer: picture.buffer.subarray(0, 600) });
  await expect(page.getByRole("alert")).toContainText("the picture is damaged");
  expect(await shownGrids(page)).toEqual([PUZZLE, STRANGER]);

  await open(page, "Suspect", picture);
  await expectGrids(page, PUZZLE, COPY);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("Take a photo opens the camera", async ({ page, context }) => {
    const camera = panel(page, "Suspect").getByLabel("Take a photo");
    await expect(camera).toHaveAttribute("capture", "environment");
    await camera.setInputFiles(await pictureOf(context, COPY));
    await expectGrids(page, PUZZLE, COPY);
    await expectAccessible(page);
  });
});
