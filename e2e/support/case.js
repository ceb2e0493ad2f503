import { readFileSync } from "node:fs";

import { button } from "./controls.js";

export const side = (page, name) => page.getByRole("region", { name, exact: true });
export const caseHeadline = (page) => page.locator("[data-testid=case-headline][data-final]");
export const rows = (page) => page.locator(".case-row");

/** Adds a file to each side of the form, which must be on show. */
export async function fillCheck(page, originals, book) {
  await side(page, "The originals").getByLabel("Add files").setInputFiles(originals);
  await side(page, "The originals").getByRole("checkbox").first().waitFor();
  await side(page, "The book").getByLabel("Add files").setInputFiles(book);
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
