import * as chessman from "./support/chessman.js";
import { cell, expectGrids, openPair, panel } from "./support/compare.js";
import { button, drop } from "./support/controls.js";
import { pastePicture, pictureOf } from "./support/pictures.js";
import { disguised, EMPTY, nineLines, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { expect, expectAnswer, paste, test } from "./support/test.js";

const COPY = disguised(PUZZLE);
const SOLUTION = "753892461892146537164573289681257943537469812429318756215734698376985124948621375";
const DAMAGED = withCell(PUZZLE, 20, "§");

const clickAway = (page) => page.getByRole("heading", { level: 1 }).click();

test.describe("on Compare", () => {
  test("what is pasted into one grid never changes the other", async ({ page }) => {
    const posts = [`${PUZZLE}\n\n${nineLines(PUZZLE)}`, `${PUZZLE}\n${SOLUTION}`, `${SOLUTION}\n${PUZZLE}`, `${PUZZLE}\n${COPY}`];
    await openPair(page, STRANGER, EMPTY, "no");
    for (const post of posts) {
      await button(panel(page, "Suspect"), "Clear").click();
      await cell(page, "Suspect", 0).click();
      await paste(page, post);
      await expectGrids(page, STRANGER, PUZZLE);
    }
    await button(page, "Compare those two").click();
    await expectGrids(page, PUZZLE, COPY);
  });

  const firstPuzzles = {
    "its paste box": async (page) => {
      await button(panel(page, "Original"), "Paste").click();
      await page.getByRole("dialog").getByRole("textbox").fill(STRANGER);
      await button(page, "Read").click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
    },
    "typing it": async (page) => {
      await cell(page, "Original", 0).click();
      await page.keyboard.type(STRANGER);
      await clickAway(page);
    },
    "a paste into it": async (page) => {
      await cell(page, "Original", 0).click();
      await paste(page, STRANGER);
      await expect(panel(page, "Original")).toContainText("Read as");
    },
    "a picture pasted into it": async (page) => {
      const picture = await pictureOf(page.context(), STRANGER);
      await cell(page, "Original", 0).click();
      await pastePicture(page, picture);
      await expect(panel(page, "Original")).toContainText("Read as");
    },
    "a choice from a list pasted into it": async (page) => {
      await cell(page, "Original", 0).click();
      await paste(page, [STRANGER, PUZZLE, COPY].join("\n"));
      await button(page.getByRole("dialog"), "Original").first().click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
    },
    "clearing both": async (page) => {
      for (const name of ["Original", "Suspect"]) await button(panel(page, name), "Clear").click();
      await paste(page, STRANGER);
    },
  };
  for (const [way, fillOriginal] of Object.entries(firstPuzzles)) {
    test(`the next paste leaves Original alone after ${way}`, async ({ page }) => {
      await page.goto("");
      await fillOriginal(page);
      await paste(page, COPY);
      await expectGrids(page, STRANGER, COPY);
    });
  }

  test("a file dropped on Suspect's paste box, or on its picture, goes to Suspect", async ({ page, context }) => {
    await openPair(page, PUZZLE, STRANGER, "no");
    await button(panel(page, "Suspect"), "Paste").click();
    await drop(page.getByRole("dialog").getByRole("textbox"), { "theirs.txt": COPY });
    await expectGrids(page, PUZZLE, COPY);
    await panel(page, "Suspect").getByLabel("Open").setInputFiles(await pictureOf(context, STRANGER));
    await drop(panel(page, "Suspect’s picture"), { "theirs.txt": COPY });
    await expectGrids(page, PUZZLE, COPY);
  });

  test("a click that slips on a picture or a link drops nothing into the grids", async ({ page, context }) => {
    await openPair(page, PUZZLE, COPY, "yes");
    await panel(page, "Suspect").getByLabel("Open").setInputFiles(await pictureOf(context, STRANGER));
    const links = [panel(page, "Suspect"), page.getByRole("navigation")].map((scope) => scope.getByRole("link").last());
    for (const dragged of [page.getByAltText("The straightened picture"), ...links]) {
      await dragged.hover();
      const { x, y } = await chessman.centre(dragged);
      await page.mouse.down();
      await page.mouse.move(x + 20, y, { steps: 5 });
      await page.mouse.up();
      await expectAnswer(page, "no");
      await expectGrids(page, PUZZLE, STRANGER);
      await expect(page.getByAltText("The straightened picture")).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });

  test("each of two dropped files has its own outcome", async ({ page }) => {
    const [main, alert] = [page.getByRole("main"), page.getByRole("alert")];
    await openPair(page, EMPTY, EMPTY, "yes");
    await drop(main, { "bad.txt": DAMAGED, "good.txt": STRANGER });
    await expectGrids(page, EMPTY, STRANGER);
    await expect(alert).toContainText(/bad\.txt was not loaded.*Original is unchanged/);
    await drop(main, { "good.txt": PUZZLE, "worse.txt": DAMAGED });
    await expect(alert).toContainText(/^worse\.txt was not loaded.*Suspect is unchanged/);
    await expectGrids(page, PUZZLE, STRANGER);

    await drop(main, { "list.txt": [STRANGER, PUZZLE, COPY].join("\n"), "one.txt": COPY });
    await expectGrids(page, PUZZLE, COPY);
    await button(page.getByRole("dialog", { name: "list.txt" }), "Original").first().click();
    await expectGrids(page, STRANGER, COPY);
    await expect(alert).toHaveCount(0);
  });

  test("a refusal goes once the grids change", async ({ page }) => {
    await openPair(page, PUZZLE, STRANGER, "no");
    await paste(page, DAMAGED);
    await expect(page.getByRole("alert")).toContainText("The grids are unchanged");
    await button(page, "Swap").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a typed title outlasts a paste, and a puzzle typed over another keeps nothing of it", async ({ page }) => {
    const fields = page.getByRole("group", { name: "Suspect" });
    await openPair(page, PUZZLE, COPY, "unknown", "&pa=Ada&pv=1");
    await fields.getByLabel("Title").fill("From the paper");
    await cell(page, "Suspect", 0).click();
    await paste(page, STRANGER);
    await expectGrids(page, PUZZLE, STRANGER);
    await expect(fields.getByLabel("Title")).toHaveValue("From the paper");

    await cell(page, "Original", 0).click();
    await page.keyboard.type(STRANGER);
    await expectAnswer(page, "yes");
    await expect(panel(page, "Original")).not.toContainText(/Ada|variant/);
  });

  test("Backspace and undo touch no cell that was not chosen", async ({ page }) => {
    await openPair(page, PUZZLE, EMPTY, "no");
    await cell(page, "Suspect", 0).click();
    await page.keyboard.type("1");
    await cell(page, "Suspect", 1).click();
    await page.keyboard.press("Backspace");
    await page.keyboard.type("29");
    await page.keyboard.press("ControlOrMeta+z");
    await page.keyboard.type("345");
    await expectGrids(page, PUZZLE, "12345".padEnd(81, "."));
    await expect(cell(page, "Suspect", 5)).toBeFocused();
  });

  test("a double click acts once, but each click on Undo counts", async ({ page }) => {
    await openPair(page, PUZZLE, STRANGER, "no");
    await button(page, "Swap").dblclick();
    await expectGrids(page, STRANGER, PUZZLE);
    await button(panel(page, "Suspect"), "Clear").dblclick();
    await button(page, "Undo").dblclick();
    await expectGrids(page, PUZZLE, STRANGER);
  });

  test("a title cannot turn our own words round", async ({ page }) => {
    await openPair(page, PUZZLE, STRANGER, "no");
    await drop(panel(page, "Suspect"), { "a\u2069\u202eb.txt": DAMAGED });
    const lefts = await page.getByRole("alert").locator("p").evaluate((line) => {
      const words = [...line.childNodes].find((node) => node.textContent.includes("was not"));
      return [1, 5].map((at) => {
        const range = new Range();
        range.setStart(words, at);
        range.setEnd(words, at + 1);
        return range.getBoundingClientRect().left;
      });
    });
    expect(lefts[0]).toBeLessThan(lefts[1]);
  });
});

test.describe("on Chessman", () => {
  const { cell, drawn, expectStrips, open, region, row, strip } = chessman;

  test("a strip goes to the side that was cleared, and a second leaves the first alone", async ({ page }) => {
    await open(page, "**", "..*", "yes");
    await button(row(page, "Target"), "Clear").click();
    await paste(page, strip("*"));
    await expectStrips(page, "**", "*");
    await button(page, "Example").click();
    await paste(page, strip(".*"));
    await paste(page, strip("..*"));
    await expectStrips(page, ".*", "..*");
  });

  test("a strip takes the place of one that was undone", async ({ page }) => {
    await open(page, "**", "..*", "yes");
    await paste(page, strip("*"));
    await expectStrips(page, "*", "..*");
    await button(page, "Undo").click();
    await paste(page, strip(".*"));
    await expectStrips(page, ".*", "..*");
  });

  test("Ctrl+Z after a click anywhere in the game takes back a move, and leaves the strips", async ({ page }) => {
    await open(page, "**.", "....*", "no");
    await cell(row(page, "Start"), 4).click();
    const hand = region(page, "Play by hand");
    for (const place of [".caption", "h2"]) {
      await cell(hand, 1).click();
      await cell(hand, 3).click();
      await hand.locator(place).click();
      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => drawn(hand)).toBe("**.*");
      await expectStrips(page, "**.*", "....*");
    }
    await page.keyboard.press("ControlOrMeta+y");
    await expect.poll(() => drawn(hand)).toBe("..**");
  });
});
