import { cell, examined, expectGrids, expectProof, headline, openPair, panel, shownGrids } from "./support/compare.js";
import { button } from "./support/controls.js";
import { disguised, EMPTY, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { clipboardText, expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

const press = (page, name) => button(page, name).click();

test("the first screen has an example, its verdict and a proof that checks", async ({ page }) => {
  await page.goto("");
  await expectAnswer(page, "yes");
  await examined(page);
  await expectProof(page.locator(".proof"), ...(await shownGrids(page)));
  for (const [width, height] of [[360, 740], [768, 1024], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByTestId("verdict")).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
});

test("a puzzle is typed as 81 keys, and the verdict follows each one", async ({ page }) => {
  const copy = disguised(PUZZLE);
  await openPair(page, PUZZLE, STRANGER, "no");
  await cell(page, "Suspect", 0).click();
  await page.keyboard.type([...copy].map((key, place) => (key === "." ? "0. "[place % 3] : key)).join(""));
  await expectGrids(page, PUZZLE, copy);
  await expectAnswer(page, "yes");
  await expectProof(page.locator(".proof"), PUZZLE, copy);

  await page.keyboard.press("PageUp");
  await page.keyboard.press("Home");
  const given = copy.search(/\d/);
  for (let step = 0; step < given; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Delete");
  await expectAnswer(page, "no");
  await expect(page.getByTestId("verdict")).toContainText("Original has 28 givens and Suspect has 27");
  await page.keyboard.press("ControlOrMeta+z");
  await expectAnswer(page, "yes");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expectGrids(page, PUZZLE, withCell(copy, given, "."));
  await page.keyboard.type("7");
  await page.keyboard.press("Backspace");
  await expectGrids(page, PUZZLE, withCell(copy, given, "."));
});

test("digits that break the rules are marked, and still get an answer", async ({ page }) => {
  const broken = withCell(PUZZLE, 0, "3");
  await openPair(page, broken, disguised(broken), "yes");
  await expect(panel(page, "Original").locator("[aria-invalid]")).toHaveText(["3", "3"]);
  await expect(cell(page, "Original", 0)).toHaveAccessibleName("Row 1, column 1: 3, repeated");
  await expect(panel(page, "Original")).toContainText(/no solution.*typing slip/);
  await expectAccessible(page);
});

test("swap, clear, disguise and the examples can all be undone", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await press(page, "Swap");
  await expectGrids(page, STRANGER, PUZZLE);
  await press(page, "Disguise");
  await expectAnswer(page, "yes");
  await expectProof(page.locator(".proof"), ...(await shownGrids(page)));
  await panel(page, "Suspect").getByRole("button", { name: "Clear" }).click();
  await expectGrids(page, STRANGER, EMPTY);
  await page.getByLabel("Load an example").selectOption("Two strangers");
  await expect(headline(page)).toHaveText("No sign of copying");
  for (let step = 0; step < 3; step++) await press(page, "Undo");
  await expectGrids(page, STRANGER, PUZZLE);
});

test("a cell that is pointed at or focused lights up its partner", async ({ page }) => {
  const rowsSwapped = PUZZLE.slice(9, 18) + PUZZLE.slice(0, 9) + PUZZLE.slice(18);
  await openPair(page, PUZZLE, rowsSwapped, "yes");
  await expect(page.locator(".steps li")).toHaveText(["Swap rows 1 and 2"]);
  await cell(page, "Original", 2).hover();
  await expect(cell(page, "Suspect", 11)).toHaveClass("lit");
  await page.mouse.move(0, 0);
  await cell(page, "Suspect", 4).focus();
  await expect(cell(page, "Original", 13)).toHaveClass("lit");
  await expect(page.locator(".lit")).toHaveCount(2);
});

test("the address holds the question through reload, Back and a shared link", async ({ page, context }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await paste(page, `${STRANGER}\n${disguised(STRANGER)}`);
  await expectGrids(page, STRANGER, disguised(STRANGER));
  await page.getByRole("group", { name: "Suspect" }).getByLabel("Title").fill("Tom & Jerry #2");
  await page.reload();
  await expectAnswer(page, "yes");
  await press(page, "Copy link");
  const other = await context.newPage();
  await other.goto(await clipboardText(page));
  await expectGrids(other, STRANGER, disguised(STRANGER));
  await expect(panel(other, "Suspect")).toContainText("Tom & Jerry #2");

  await page.getByRole("link", { name: "Help" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "Compare" }).click();
  await expectGrids(page, STRANGER, disguised(STRANGER));
  for (let step = 0; step < 3; step++) await page.goBack();
  await expectGrids(page, PUZZLE, STRANGER);
  await expectAnswer(page, "no");
});

test("a damaged link gets a message and no verdict", async ({ page }) => {
  await page.goto(`#/compare?p=${PUZZLE}&q=${STRANGER.slice(3)}`);
  await expect(page.getByRole("alert")).toContainText("Suspect grid is damaged: it has 78 cells");
  await expect(page.getByTestId("verdict")).not.toHaveAttribute("data-answer");
  await expectAccessible(page);
  await page.getByLabel("Load an example").selectOption("A disguise");
  await expectAnswer(page, "yes");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Tab leads through both grids to the end of the page", async ({ page }) => {
  await openPair(page, PUZZLE, disguised(PUZZLE), "yes");
  await examined(page);
  const stops = [];
  while (stops.length < 80 && stops.at(-1) !== "Save with these details") {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.id || document.activeElement.textContent));
  }
  const landmarks = ["cell-0-0", "Clear", "cell-1-0", "Clear", "Show me", "Save with these details"];
  expect(stops.filter((stop) => landmarks.includes(stop))).toEqual(landmarks);
});

test("the first click after typing counts", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await cell(page, "Suspect", 4).click();
  await panel(page, "Suspect").getByRole("button", { name: "Clear" }).click();
  await expectGrids(page, PUZZLE, EMPTY);
});

test("a paste that is refused far down the page says so in view", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await examined(page);
  await page.getByRole("button", { name: "Save with these details" }).focus();
  await paste(page, PUZZLE.slice(1));
  await expect(page.getByRole("alert")).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a keypad types, and a box takes a paste", async ({ page }) => {
    await openPair(page, PUZZLE, EMPTY, "no");
    await cell(page, "Suspect", 8).tap();
    const keypad = page.getByRole("group", { name: "Keypad" });
    for (const name of ["4", "Blank", "7", "9", "Erase"]) await keypad.getByRole("button", { name }).tap();
    await expectGrids(page, PUZZLE, withCell(withCell(EMPTY, 8, "4"), 10, "7"));
    await expectAccessible(page);
    await keypad.getByRole("button", { name: "Done" }).tap();
    await expect(keypad).toBeHidden();

    await panel(page, "Suspect").getByRole("button", { name: "Paste" }).tap();
    const box = page.getByRole("dialog").getByRole("textbox");
    await box.fill(PUZZLE.slice(1));
    await page.getByRole("button", { name: "Read" }).tap();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("80 cells");
    await expect(box).toHaveValue(PUZZLE.slice(1));
    await box.fill(disguised(PUZZLE));
    await expectAccessible(page);
    await page.getByRole("button", { name: "Read" }).tap();
    await expectAnswer(page, "yes");
    await expect(box).toBeHidden();
  });
});
