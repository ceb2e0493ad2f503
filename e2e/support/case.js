import { readFileSync } from "node:fs";

import { button } from "./controls.js";
import { expect } from "./test.js";

export const side = (page, name) => page.getByRole("region", { name, exact: true });
export const caseHeadline = (page) => page.locator("[data-testid=case-headline][data-final]");
export const rows = (page) => page.locator(".case-row");
export const toLibrary = (page) => page.getByRole("link", { name: "Library", exact: true }).click();
export const savedCases = (page) => page.getByRole("list", { name: "Saved cases" }).getByRole("link");

export const SAMPLE = "9 of 24 puzzles are copies";

export async function openSample(page) {
  await page.goto("#/library");
  await button(page, "See a sample case").click();
  await expect(caseHeadline(page)).toHaveText(SAMPLE, { timeout: 60_000 });
}

/** Adds a file to each side of the form, which must be on show. */
export async function fillCheck(page, originals, book) {
  await side(page, "Yours").getByLabel("Add files").setInputFiles(originals);
  await side(page, "Yours").getByRole("checkbox").first().waitFor();
  await side(page, "Theirs").getByLabel("Add files").setInputFiles(book);
  await button(page, "Puzzles and details").waitFor();
}

/** The suspects of thieves.tsv with 100 strangers, and their originals among 2,000. */
export function thieves(thievesFile, exchangeFile) {
  const lines = (file) => readFileSync(file, "utf8").trim().split("\n");
  const pairs = lines(thievesFile).slice(1).map((row) => row.split("\t"));
  const stolen = pairs.map(([, original]) => original);
  const others = lines(exchangeFile).filter((line, n) => n % 18 === 0 && !stolen.includes(line));
  return {
    book: [...pairs.map(([, , suspect]) => suspect), ...others.splice(0, 100)],
    originals: [...stolen, ...others].slice(0, 2000),
  };
}

/** Says of the open case that its suspects may be accepted. */
export const markAsSubmissions = (page) => page.getByLabel("These are submissions").check();
