import { followed, transformed } from "./sudoku.js";
import { expect, expectAnswer } from "./test.js";

export const panel = (page, name) => page.getByRole("region", { name, exact: true });
export const cell = (page, name, number) => panel(page, name).getByRole("gridcell").nth(number);
export const headline = (page) => page.locator(".verdict-headline");

export async function openPair(page, p, q, answer, more = "") {
  await page.goto(`#/compare?p=${p}&q=${q}${more}`);
  await expectGrids(page, p, q);
  await expectAnswer(page, answer);
}

/** The digits that a reader sees in the two grids. */
export const shownGrids = (page) =>
  page.getByRole("grid", { includeHidden: true }).evaluateAll((grids) =>
    grids.map((grid) => [...grid.querySelectorAll("[role=gridcell]")].map((it) => it.textContent || ".").join("")),
  );

export const expectGrids = (page, p, q) => expect.poll(() => shownGrids(page)).toEqual([p, q]);

/** Waits until the slowest part of the page, the chance baseline, is complete. */
export async function examined(page) {
  await expect(page.locator(".evidence[aria-busy=false]:not(.stale)")).toBeAttached({ timeout: 120_000 });
}

/** The transform that the picture within `section` shows. */
export async function shownTransform(section) {
  const [rows, cols, digits] = await section.locator(".wiring text:last-child").allTextContents();
  return { transpose: (await section.locator(".flag").textContent()) === "Yes", rows, cols, digits };
}

/** Both the picture and the steps turn the one grid into the other. */
export async function expectProof(section, p, q) {
  expect(transformed(p, await shownTransform(section))).toBe(q);
  expect((await section.locator(".steps li").allTextContents()).reduce(followed, p)).toBe(q);
}
