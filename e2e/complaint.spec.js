import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

import { caseHeadline, fillCheck, markAsSubmissions, rows, side } from "./support/case.js";
import { button, download, fixture, listFile, summary } from "./support/library.js";
import { publishedBook } from "./support/pictures.js";
import { clipboardText, expect, expectAccessible, test } from "./support/test.js";

const PROPER = readFileSync(fixture("proper.txt"), "utf8").trim().split("\n");
const MINE = PROPER.slice(0, 24);
const TOTAL = "12 of the 16 puzzles in “Brain Feast” are copies of puzzles in “Sunday Sudoku”.";
const ORDER = "Puzzles 1 to 12 of “Brain Feast” match puzzles 11 to 22 of “Sunday Sudoku”, in the same order.";

/** Turned a quarter to the right, with every digit one higher. */
const turned = (grid) => Array.from(grid, (_, cell) => grid[(8 - (cell % 9)) * 9 + Math.floor(cell / 9)]).map((it) => (it === "." ? it : (it % 9) + 1)).join("");
const THEIRS = [...MINE.slice(10, 22).map(turned), ...PROPER.slice(24, 28)];
const dialog = (page) => page.getByRole("dialog");
const yours = (page) => dialog(page).getByRole("group", { name: "Yours" });
const theirs = (page) => dialog(page).getByRole("group", { name: "Theirs" });

async function books(context) {
  const lines = ["by Ann Setter", "Published by Quiet Press", "First published March 2021", "ISBN 978-0-306-40615-7"];
  const style = "body { font-family: serif } td { color: #234 }";
  return [
    await publishedBook(context, "mine.pdf", { title: "Sunday Sudoku", lines, grids: MINE }),
    await publishedBook(context, "rival1.pdf", { title: "Brain Feast", lines: ["Copyright © 2024 Max Quick"], grids: THEIRS, style }),
  ];
}

async function check(page, originals, suspects, headline) {
  await page.goto("#/check");
  await fillCheck(page, originals, suspects);
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toContainText(headline, { timeout: 60_000 });
}

test("two PDFs become a notice, a picture and a dossier", async ({ page, context }, info) => {
  const files = await books(context);
  await check(page, ...files, "12 of 16 puzzles are copies");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Brain Feast");
  await expect(page.getByText(ORDER)).toBeVisible();
  await expect(page.getByText("Checked against “Sunday Sudoku”")).toBeVisible();
  await expect(page.getByText("The dates are only what the files suggest, and count once they are confirmed.")).toBeVisible();
  await expect(page.getByText("All 12 disguised copies were altered by the very same steps.")).toBeVisible();
  await expect(button(page, "Accept the new ones")).toHaveCount(0);
  await expect(rows(page).first()).not.toContainText("is dated");
  await expectAccessible(page);

  await button(page, "Prepare a complaint").click();
  await expect(yours(page).getByLabel("Publisher")).toHaveValue("Quiet Press");
  await expect(theirs(page).getByLabel("Author")).toHaveValue("Max Quick");
  await yours(page).getByLabel("Archived page").fill("https://web.archive.org/web/2021/https://quiet.example/sunday");
  await expectAccessible(page);
  await button(page, "These are right").dblclick();
  await expect(dialog(page).getByRole("checkbox", { checked: false })).toHaveCount(2);
  await page.getByLabel("Your name").fill("Ann Setter");
  await button(page, "Prepare it").click();
  await expect(dialog(page).getByRole("note")).toContainText(/listing number of “Brain Feast”.*sworn statement; your signature/);
  await expect(page.getByLabel("The notice")).not.toHaveValue(/perjury|I believe/);

  await button(page, "Back").click();
  await button(page, "Back").click();
  await theirs(page).getByLabel("ISBN or listing number").fill("B0EXAMPLE1");
  await button(page, "These are right").click();
  await page.getByLabel("Your address").fill("1 Quiet Lane\nann@example.org");
  for (const tick of await dialog(page).getByRole("checkbox").all()) await tick.check();
  await page.getByLabel("as a signature").fill("Ann B. Setter");
  await expectAccessible(page);
  await button(page, "Prepare it").click();
  await button(page, "Copy the notice").click();
  const notice = await clipboardText(page);
  for (const part of [TOTAL, ORDER, "B0EXAMPLE1", "web.archive.org", "ann@example.org", "penalty of perjury", "6. Signature\nAnn B. Setter"]) expect(notice).toContain(part);
  expect(notice).not.toContain("[Missing");
  await expectAccessible(page);

  const picture = await download(page, "Save the picture");
  expect([picture.name, picture.buffer.readUInt32BE(16)]).toEqual(["First page - Brain Feast.png", 1588]);
  expect(picture.buffer.length).toBeGreaterThan(100_000);
  const dossier = await download(page, "Save the dossier", dialog(page));
  await page.reload();
  await expect(dialog(page).getByRole("checkbox", { checked: false })).toHaveCount(2);
  await button(page, "Close").click();
  await expect(rows(page).first()).toContainText("Original is dated at least 2 years and 9 months before Suspect.");
  await expect(button(page, "Run it again")).toHaveCount(0);

  writeFileSync(info.outputPath("dossier.html"), dossier.buffer);
  await page.goto(`file://${info.outputPath("dossier.html")}`);
  await expect(page).toHaveTitle("Dossier: Brain Feast");
  await expect(page.locator(".front")).toContainText(/Dated March 2021.*Puzzle 11, page 7.*Dated 2024.*Puzzle 1, page 2.*Turn it a quarter to the right/s);
  await expect(page.locator(".front .moves li")).toHaveCount(2);
  await expect(page.locator("img.printed")).toHaveCount(26);
  for (const { buffer } of files) await expect(page.getByText(createHash("sha256").update(buffer).digest("hex"))).toBeVisible();
  await expectAccessible(page);
});

test("the keyboard alone goes from a case to its notice", async ({ page }) => {
  await check(page, listFile("Mine.txt", MINE), listFile("Theirs.txt", THEIRS), "12 of 16");
  const tabTo = async (target, key) => {
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await page.keyboard.press(key);
  };
  await tabTo(button(page, "Prepare a complaint"), "Enter");
  await tabTo(theirs(page).getByLabel("This is only a preview"), "Space");
  await tabTo(button(page, "These are right"), "Enter");
  await tabTo(page.getByLabel("I believe in good faith"), "Space");
  await tabTo(button(page, "Prepare it"), "Enter");
  await tabTo(button(page, "Copy the notice"), "Enter");
  expect(await clipboardText(page)).toMatch(/12 of the 16 puzzles in a sample of “Theirs”[^]*I believe[^]*\[Missing: your sworn statement/);
  await page.keyboard.press("Escape");
  await expect(button(page, "Prepare a complaint")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the first screen names the product and both roads, and a book given to Compare leads to its complaint", async ({ page, context }) => {
    const [mine, rival] = await books(context);
    await page.goto("");
    for (const text of ["Samedoku finds disguised copies", "An example", "Compare my own", "Check a book or PDF"]) await expect(page.getByText(text).first()).toBeInViewport();
    await expect(button(page, "Save report")).toHaveCount(0);
    await side(page, "Suspect").getByLabel("Open").setInputFiles(rival);
    await button(page, "Check it as theirs").tap();
    await expect(side(page, "Theirs")).toContainText("Brain Feast");
    await side(page, "Yours").getByLabel("Add files").setInputFiles(mine);
    await page.getByText("16 suspects against 24 originals").waitFor();
    for (const name of ["Check", "Prepare a complaint", "These are right", "Prepare it"]) {
      await button(page, name).tap({ timeout: 60_000 });
      // Sooner, a tap on the same spot would be the second half of a double tap.
      await page.waitForTimeout(400);
    }
    await expect(page.getByLabel("The notice")).toHaveValue(new RegExp(TOTAL));
    await expect(page.getByText("The books", { exact: true })).toBeInViewport();
  });
});

test("a case takes several books, and says what they share", async ({ page }) => {
  const second = listFile("Volume 2.txt", [...THEIRS.slice(0, 2), turned(MINE[0]), PROPER[30]]);
  await check(page, listFile("Mine.txt", MINE), listFile("Volume 1.txt", THEIRS), "12 of 16");
  await page.getByLabel("Add another of their books").setInputFiles(second);
  await button(page, "Run it again").click();
  await expect(page.getByRole("list", { name: "Their books" }).getByRole("listitem")).toHaveText([/Volume 1.*12 copies among 16/, /Volume 2.*3 copies among 4/]);
  await expect(page.getByText("“Volume 2” repeats 2 puzzles of “Volume 1”.")).toBeVisible();
  expect((await download(page, "Save the dossier")).buffer.toString()).toContain("15 of the 20 puzzles in 2 books are copies");

  await button(page, "Prepare a complaint").click();
  await theirs(page).getByLabel("ISBN or listing number").first().fill("B0EXAMPLE1");
  await expect(dialog(page)).toContainText("Still without a web address or a listing number: “Volume 2”.");
  await theirs(page).getByLabel("This is only a preview").last().check();
  await expectAccessible(page);
  for (const name of ["These are right", "Prepare it"]) await button(page, name).click();
  const notice = await page.getByLabel("The notice").inputValue();
  expect(notice).toContain("15 of the 20 puzzles in 1 book and a sample of another are copies");
  expect(notice.match(/(?<=^- Their .*“Volume )\d/gm).join("")).toMatch(/^1+2+$/);
});

test("a letter to an entrant has nothing of the original", async ({ page }) => {
  const archive = listFile("Archive.csv", ["puzzle,title,author,date", `${MINE[10]},Secret,Ann Setter,2021-03-04`]);
  await check(page, archive, listFile("Entries.txt", THEIRS), "1 of 16");
  await expect(button(page, "Write to the entrant")).toHaveCount(0);
  await markAsSubmissions(page);
  await button(page, "Write to the entrant").click();
  await expectAccessible(page);
  await button(page, "Copy the letter").click();
  expect(await clipboardText(page)).toContain("“Puzzle 1”");
  expect(await clipboardText(page)).not.toMatch(/Secret|Ann|2021|Archive|http|\d{4}/);
});

test("a dossier opens as its case, a changed one fails, and the accused replies", async ({ page, browser, host }) => {
  const dated = listFile("Mine.csv", ["puzzle,date", ...MINE.map((grid) => `${grid},2021-03-04`)]);
  await check(page, dated, listFile("Theirs.txt", THEIRS), "12 of 16");
  const dossier = await download(page, "Save the dossier");

  const accused = await browser.newPage();
  await accused.goto(host.url);
  await side(accused, "Original").getByLabel("Open").setInputFiles(dossier);
  await expect(caseHeadline(accused)).toHaveText("All 12 exhibits hold as stated", { timeout: 60_000 });
  await expect(rows(accused)).toHaveCount(12);
  await accused.getByLabel("Add public sources").setInputFiles(listFile("Bank.txt", MINE.slice(10, 13)));
  await summary(accused).getByText("“Bank”").waitFor();
  await accused.getByLabel("Add my own sources").setInputFiles(listFile("Notebook.txt", THEIRS.slice(8, 14)));
  await summary(accused).getByText("“Notebook”").waitFor();
  await expect(caseHeadline(accused)).toHaveText("A source of yours answers 3 of the 12 exhibits", { timeout: 60_000 });
  await expect(rows(accused).filter({ hasText: "No answer yet" })).toHaveCount(4);
  await expect(accused.locator(".case-tabs button")).toHaveText(["Without a source 9", "Answered by a source 3"]);
  await expect(accused.locator(".case")).not.toContainText(/Confirm|go into the dossier|Checked against “|was not searched/);
  await rows(accused).nth(1).getByLabel("Note").fill("Licensed from the setter");
  await button(rows(accused).nth(1), "Dispute").click();
  await expectAccessible(accused);
  await button(accused, "Write a reply").click();
  await dialog(accused).getByLabel("Date", { exact: true }).last().fill("May 2019");
  await expect(dialog(accused)).toContainText("answers 7 of the 12 exhibits");
  const reply = (await download(accused, "Save the reply")).buffer.toString().replace(/(<[^>]*> ?)+/g, " ").replace(/ +/g, " ");
  expect(reply).toMatch(/Exhibit 1: Puzzle 1 Theirs Matches a public puzzle.*Exhibit 4: Puzzle 4 Theirs Not answered.*Exhibit 9: Puzzle 9 Theirs Matches an earlier source/s);
  expect(reply).toContain("Exhibit 5: Puzzle 5 Theirs Disputed Note: Licensed from the setter");
  expect(reply).toContain("answers 7 of the 12 exhibits. The sources’ dates, and that a source is public, are the sender’s own word.");
  await accused.close();

  const forged = dossier.buffer.toString().replaceAll(THEIRS[2].replaceAll(".", "0"), PROPER[31].replaceAll(".", "0"));
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await side(page, "Theirs").getByLabel("Add files").setInputFiles({ ...dossier, buffer: Buffer.from(forged) });
  await expect(caseHeadline(page)).toHaveText("The dossier does not hold as stated", { timeout: 60_000 });
  await expect(page.locator(".case-remarks li")).toHaveText(/^Exhibit 3: worked out again/);
  await expectAccessible(page);
  await button(page, "Write a reply").click();
  await expectAccessible(page);
});

test("an accused book does not clear itself, and neither does a later one", async ({ page, context, browser, host }) => {
  const [mine, rival] = await books(context);
  const later = await publishedBook(context, "later.pdf", { title: "Free Sudoku", lines: ["Copyright © 2025 Max Quick"], grids: THEIRS.slice(0, 3) });
  await check(page, mine, rival, "12 of 16");
  for (const name of ["Titles and dates", "These are right"]) await button(page, name).click();
  const dossier = await download(page, "Save the dossier");

  const accused = await browser.newPage();
  await accused.goto(host.url);
  await side(accused, "Original").getByLabel("Open").setInputFiles(dossier);
  await accused.getByLabel("Add public sources").setInputFiles({ ...rival, name: "bank.pdf" }, { timeout: 60_000 });
  await accused.getByLabel("Add public sources").setInputFiles(later);
  await expect(rows(accused).filter({ hasText: "this source is dated after the original" })).toHaveCount(3, { timeout: 60_000 });
  await expect(accused.getByText("bank.pdf is the very file of a book that the dossier accuses")).toBeVisible();
  await expect(caseHeadline(accused)).toHaveText("All 12 exhibits hold as stated");
  await expect(accused.locator(".case-tabs button")).toHaveText(["Without a source 12"]);
  await expectAccessible(accused);
  await button(accused, "Write a reply").click();
  expect((await download(accused, "Save the reply")).buffer.toString().match(/Not answered/g)).toHaveLength(12);
  await accused.close();
});
