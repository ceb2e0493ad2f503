import { cell, expectGrids, headline, openPair, panel } from "./support/compare.js";
import { button, doubleTap } from "./support/controls.js";
import { board, chosen, drag, editor, openEditor, place, take } from "./support/editor.js";
import { link } from "./support/killers.js";
import { EMPTY, PUZZLE } from "./support/sudoku.js";
import { expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

const CLUES = {
  thermometer: [{ lines: [["R2C4", "R3C5", "R3C6"]] }],
  ratio: [{ cells: ["R8C2", "R8C3"] }],
  sandwichsum: [{ cell: "R0C7", value: "20" }],
};
const summary = (page) => panel(page, "Suspect").locator("header");

/** Original has a cage and `CLUES`, and the editor is open on an empty Suspect. */
async function openBesideOriginal(page) {
  await openPair(page, EMPTY, EMPTY, "yes");
  await paste(page, link([{ cells: [[0, 0], [0, 1]], sum: 12 }], CLUES));
  await expect(panel(page, "Original")).toContainText("4 clues");
  await openEditor(page, "Suspect");
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("clues that are drawn by mouse are those of the link, and are one step for undo", async ({ page }) => {
  await openBesideOriginal(page);
  await drag(page, [1, 1], [1, 2]);
  await page.keyboard.type("12");
  await take(page, "Line");
  await drag(page, [2, 4], [3, 5], [3, 6]);
  await take(page, "Dot", "Black dot");
  await drag(page, [8, 2.5]);
  await take(page, "Outside");
  await drag(page, [0, 7]);
  await page.keyboard.type("20");
  await expect(chosen(page)).toContainText("Sandwich sum 20 above column 7");
  await expectAnswer(page, "yes");
  await expectAccessible(page);

  await button(editor(page), "Undo").click();
  await expectAnswer(page, "no");
  await page.keyboard.press("Control+y");
  await button(editor(page), "Done").click();
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
  await button(page, "Undo").click();
  await expect(summary(page)).toHaveText("Suspect0 givens");
  await button(page, "Redo").click();
  await page.reload();
  await expect(summary(page)).toContainText("4 clues");
});

test("the same clues are drawn by keys alone", async ({ page }) => {
  await openBesideOriginal(page);
  // The tools come before the menu of kinds, and that before the grid.
  const takeByKeys = async (name, keys = "") => {
    await button(editor(page), name).press("Enter");
    await editor(page).getByLabel("Kind").focus();
    await press(page, `${keys} Tab`.trim());
    await expect(board(page)).toBeFocused();
  };
  await expect(board(page)).toBeFocused();
  await press(page, "Shift+ArrowDown Escape ArrowUp Shift+ArrowRight 1 2");
  await takeByKeys("Line");
  await press(page, "ArrowDown ArrowRight ArrowRight Space ArrowDown ArrowRight Space Shift+ArrowRight Enter");
  await takeByKeys("Outside");
  await press(page, "ArrowRight ArrowUp ArrowUp ArrowUp 2 0");
  await takeByKeys("Dot", "ArrowDown");
  await press(page, `${"ArrowDown ".repeat(7)}${"ArrowLeft ".repeat(4)}Shift+ArrowLeft Escape`);
  await expect(button(panel(page, "Suspect"), "Edit clues")).toBeFocused();
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
});

test("borders, the size and the rules are changed, and Back leaves the editor", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await button(page, "Swap").click();
  await button(page, "Disguise").click();
  await openEditor(page, "Suspect");
  await take(page, "Region");
  await drag(page, [0.5, 2.5], [1.5, 2.5]);
  await expect(editor(page)).toContainText("encloses nothing yet");
  await drag(page, [1.5, 3]);
  await expect(editor(page)).toContainText("2 regions do not have 9 cells");
  await editor(page).getByText("Size, boxes and rules").click();
  await editor(page).getByLabel("Size").selectOption("6×6");
  await editor(page).getByLabel("Anti-knight").check();
  await expect(summary(page)).toContainText("6×6");
  await expect(panel(page, "Suspect")).toContainText("Anti-knight");
  await expectAccessible(page);
  await page.goBack();
  await expect(editor(page)).toHaveCount(0);
  await expectGrids(page, PUZZLE, PUZZLE);
});

test("a variant whose clues were not read is compared once they are said to be drawn", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "unknown", "&qv=1");
  await openEditor(page, "Suspect");
  await drag(page, [1, 1], [1, 2]);
  await expect(summary(page)).toContainText("1 clue");
  await expectAnswer(page, "unknown");
  await button(editor(page), "All its clues are drawn now").click();
  await expectAnswer(page, "no");
  await page.keyboard.press("Escape");
  await cell(page, "Suspect", 0).click();
  await expect(cell(page, "Suspect", 0)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger drags or taps a cage, and a double tap draws a border once", async ({ page, context }) => {
    await openPair(page, EMPTY, EMPTY, "yes");
    await openEditor(page, "Suspect");
    const [session, before] = [await context.newCDPSession(page), await board(page).boundingBox()];
    const touch = async (type, at) => session.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [await place(page, at)] : [] });
    const key = (name) => button(editor(page).getByRole("group", { name: "Keypad" }), name).tap();
    await touch("touchStart", [1, 1]);
    await touch("touchMove", [3, 1]);
    // A finger that leaves in motion is a fling, and the browser may take the next tap for its end.
    await page.waitForTimeout(200);
    await touch("touchEnd");
    await key("1");
    await key("1");
    await expect(chosen(page)).toHaveText("Killer cage 11 at r1c1, r2c1, r3c1");

    await touch("touchStart", [5, 5]);
    await touch("touchMove", [5, 7]);
    await touch("touchCancel");
    for (const at of [[9, 8], [9, 9]]) {
      const { x, y } = await place(page, at);
      await page.touchscreen.tap(x, y);
    }
    await button(editor(page), "Finish").tap();
    await expect(chosen(page)).toHaveText("Killer cage at r9c8, r9c9");
    await expect(summary(page)).toContainText("2 clues");

    await button(editor(page), "Region").tap();
    await doubleTap(page, await place(page, [5, 4.5]));
    await expect(editor(page)).toContainText("encloses nothing yet");
    expect(await board(page).boundingBox()).toEqual(before);
    await expectAccessible(page);
  });
});
