import { panel } from "./compare.js";
import { button } from "./controls.js";

export const editor = (page) => page.getByRole("dialog", { name: /^Clues of/ });
export const board = (page) => editor(page).getByRole("application");
export const chosen = (page) => editor(page).getByLabel("Clue", { exact: true }).locator("option:checked");

export async function openEditor(page, name) {
  await panel(page, name).getByRole("button", { name: /^(Draw|Edit) clues$/ }).click();
  await board(page).waitFor();
}

export async function take(page, tool, kind) {
  await button(editor(page), tool).click();
  if (kind) await editor(page).getByLabel("Kind").selectOption(kind);
}

/** Where a place of a 9×9 grid is on the screen. `[1, 1]` is the first cell, and `[1, 1.5]` its right edge. */
export async function place(page, [row, column]) {
  const { x, y, width } = await board(page).boundingBox();
  return { x: x + ((column + 0.5) * width) / 11, y: y + ((row + 0.5) * width) / 11 };
}

/** Drags the mouse through these places. One place is a click. */
export async function drag(page, ...places) {
  for (const [index, at] of places.entries()) {
    const { x, y } = await place(page, at);
    await page.mouse.move(x, y, { steps: 4 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
