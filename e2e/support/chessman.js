import { expect, expectAnswer } from "./test.js";

export const strip = (cells) => cells.padEnd(30, ".");
export const address = (start, target) => `#/chessman?from=${strip(start)}&to=${strip(target)}`;
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const row = (page, name) => page.getByRole("group", { name, exact: true });
export const cell = (scope, number) => scope.locator(`.cell[data-number="${number}"]`);

/** The cells drawn in `scope`, as text without the empty ones at the end. */
export const drawn = (scope) =>
  scope.locator(".cell").evaluateAll((cells) =>
    cells.map((each) => (each.classList.contains("taken") ? "*" : ".")).join("").replace(/\.+$/, ""),
  );

export async function open(page, start, target, answer) {
  await page.goto(address(start, target));
  await expectAnswer(page, answer);
  await expect(page.locator("#states:not([aria-busy]) svg")).toBeVisible();
}

export async function expectStrips(page, start, target) {
  await expect.poll(() => drawn(row(page, "Start"))).toBe(start);
  await expect.poll(() => drawn(row(page, "Target"))).toBe(target);
  await expect.poll(() => new URL(page.url()).hash).toBe(address(start, target).replaceAll(".", "0").replaceAll("*", "%2A"));
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
