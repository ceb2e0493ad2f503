// The first half of a double click can put something else under the second.

import * as chessman from "./support/chessman.js";
import { cell, expectGrids, openPair, panel } from "./support/compare.js";
import { button, doubleTap } from "./support/controls.js";
import { pictureOf } from "./support/pictures.js";
import { disguised, EMPTY, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, paste, test } from "./support/test.js";

/** Double-clicks a dialog's button, and lets `uncover` bring a cell under it between the clicks. */
async function clickThrough(page, control, uncover) {
  const { x, y } = await chessman.centre(control);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp: start + clickCount * 0.2 });
    }
  };
  await click(1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await uncover.evaluate((element, place) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    element.closest("main").style.translate = `${place.x - left - width / 2}px ${place.y - top - height / 2}px`;
  }, { x, y });
  await click(2);
}

test("a double click on Load changes no cell behind the dialog", async ({ page }) => {
  await chessman.open(page, "", "", "yes");
  await button(page, "Paste text…").click();
  await page.getByRole("dialog").getByRole("textbox").fill(["**", "..*"].map(chessman.strip).join("\n"));
  await clickThrough(page, button(page, "Load"), chessman.cell(chessman.row(page, "Target"), 9));
  await chessman.expectStrips(page, "**", "..*");
});

test("a double click on Read does not aim the next paste at the grid behind the dialog", async ({ page }) => {
  await openPair(page, EMPTY, EMPTY, "yes");
  await button(panel(page, "Original"), "Paste").click();
  await page.getByRole("dialog").getByRole("textbox").fill(PUZZLE);
  await clickThrough(page, button(page, "Read"), cell(page, "Original", 40));
  await paste(page, STRANGER);
  await expectGrids(page, PUZZLE, STRANGER);
});

test("a picture's corner can be dragged again at once", async ({ page, context }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(await pictureOf(context, STRANGER));
  await button(page, "Move the corners").click();
  await expect(page.getByAltText("Your picture")).toHaveJSProperty("naturalWidth", 440);
  const corner = page.getByRole("button", { name: "Top left" });
  await corner.hover();
  const { x, y } = await chessman.centre(corner);
  const [session, start] = [await context.newCDPSession(page), Date.now() / 1000];
  const steps = [["mousePressed", 0], ["mouseMoved", 8], ["mouseReleased", 8], ["mousePressed", 8], ["mouseMoved", 60], ["mouseReleased", 60]];
  for (const [step, [type, across]] of steps.entries()) {
    await session.send("Input.dispatchMouseEvent", { type, x: x + across, y, button: "left", clickCount: 1, timestamp: start + step * 0.1 });
  }
  await expect.poll(async () => (await chessman.centre(corner)).x).toBeGreaterThan(x + 50);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a double tap on a cell does not press the key that comes up over it", async ({ page }) => {
    const keypad = page.getByRole("group", { name: "Keypad" });
    await openPair(page, PUZZLE, disguised(PUZZLE), "yes");
    await cell(page, "Suspect", 4).tap();
    const key = await chessman.centre(button(keypad, "3"));
    await button(keypad, "Done").tap();
    await cell(page, "Suspect", 4).evaluate((element, y) => scrollBy(0, element.getBoundingClientRect().top + 15 - y), key.y);
    await doubleTap(page, key, () => expect(keypad).toBeVisible());
    await expect(keypad).toBeVisible();
    await expectGrids(page, PUZZLE, disguised(PUZZLE));
    await expect(button(page, "Undo").last()).toBeDisabled();
  });

  test("a key counts though the phone takes it for the second half of a double tap on a far cell", async ({ page }) => {
    await openPair(page, PUZZLE, EMPTY.replace(".", "1"), "no");
    await cell(page, "Suspect", 4).tap();
    const key = button(page.getByRole("group", { name: "Keypad" }), "3");
    const { x, y } = await chessman.centre(key);
    await key.evaluate((element, place) => {
      const tap = { bubbles: true, cancelable: true, pointerType: "touch", ...place };
      element.dispatchEvent(new PointerEvent("pointerdown", tap));
      element.dispatchEvent(new PointerEvent("click", { ...tap, detail: 2 }));
    }, { clientX: x, clientY: y });
    await expectGrids(page, PUZZLE, "1...3".padEnd(81, "."));
  });
});
