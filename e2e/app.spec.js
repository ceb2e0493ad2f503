import { expect, expectAccessible, expectAnswer, test } from "./support/test.js";

const workerNamed = async (page, name) => {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  return page.workers()[names.indexOf(name)];
};

test("a worker that fails is reported and restarted", async ({ page, expectedErrors }) => {
  expectedErrors.push(/out of order/);
  await page.goto("");
  await expectAnswer(page, "yes");
  const worker = await workerNamed(page, "quick");
  await worker.evaluate(() => setTimeout(() => reportError(new Error("out of order")), 50));
  await expect(page.getByRole("alert")).toContainText(/stopped and was restarted.*out of order/);
  await page.goto(`#/compare?p=1${".".repeat(80)}&q=${".".repeat(81)}`);
  await expectAnswer(page, "no");
  await expectAccessible(page);
});

test("an address that names no page gets a message", async ({ page }) => {
  await page.goto("#/compar");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await expectAccessible(page);
});

test("the help explains the findings and the keys, and where puzzles go", async ({ page }) => {
  await page.goto("#/help");
  await expect(page.getByRole("main")).toContainText(/never leave this device[^]*A near copy[^]*Backspace/);
  await expectAccessible(page);
});
