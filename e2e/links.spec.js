import { LinkifyIt } from "linkify-it";

import { address, expectStrips, open } from "./support/chessman.js";
import { expectGrids, openPair, panel } from "./support/compare.js";
import { button } from "./support/controls.js";
import { collections, summary } from "./support/library.js";
import { EMPTY, PUZZLE, STRANGER } from "./support/sudoku.js";
import { clipboardText, expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

/** The link that a chat program finds in a message. */
const received = (link) => new LinkifyIt().match(`Look at this (it is odd): ${link}. Thanks!`)[0].raw;

async function copiedLink(page) {
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  return clipboardText(page);
}

test("every link to a Sudoku survives a message", async ({ page }) => {
  for (const [suspect, title] of [[STRANGER, ""], [EMPTY, ""], [STRANGER, "Wait... (really?) *yes*."]]) {
    await page.goto("about:blank");
    await openPair(page, PUZZLE, suspect, "no");
    await page.getByRole("group", { name: "Suspect" }).getByLabel("Title").fill(title);
    const searches = await page.getByRole("link", { name: "Search my library" }).evaluateAll((all) => all.map((it) => it.href));
    for (const link of [await copiedLink(page), page.url(), ...searches]) expect(received(link)).toBe(link);
  }
});

test("a link to strips survives a message", async ({ page }) => {
  for (const target of ["..*", "*".repeat(30)]) {
    await page.goto("about:blank");
    await open(page, "**", target, /yes|no/);
    const link = await copiedLink(page);
    for (const sent of [link, page.url()]) expect(received(sent)).toBe(sent);
    await page.goto(link);
    await expectStrips(page, "**", target);
  }
});

test("a link that has lost its trailing blanks opens, with a note", async ({ page, host }) => {
  const cut = received(`${host.url}#/compare?p=${PUZZLE}&q=${STRANGER}`);
  expect(cut).toMatch(/2$/);
  await page.goto(cut);
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(panel(page, "Suspect")).toContainText("The last 1 cell was taken to be blank");

  await openPair(page, EMPTY, EMPTY, "yes");
  await paste(page, cut);
  await expectGrids(page, PUZZLE, STRANGER);

  const start = "*".repeat(20);
  await page.goto(received(host.url + address(start, "*.*")));
  await expectStrips(page, start, "*.*");
  await expect(page.getByRole("note")).toContainText("The last 27 cells of the target");
  await button(page, "Swap").click();
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("a link that print has wrapped over lines pastes back", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no", "&qt=Salt%20%26%20pepper&qa=Ada");
  const link = await copiedLink(page);
  for (const width of [40, 72, 96]) {
    await openPair(page, EMPTY, EMPTY, "yes");
    await paste(page, `${link.match(new RegExp(`.{1,${width}}`, "g")).join("\r\n")}\r\n`);
    await expectGrids(page, PUZZLE, STRANGER);
    await expect(panel(page, "Suspect")).toContainText(/Salt & pepper.*Ada/);
  }
  await page.goto("#/library");
  await page.getByText("Drop files or folders here").waitFor();
  await paste(page, link.match(/.{1,72}/g).join("\n"));
  await expect(summary(page)).toContainText("Added 2 puzzles");
  await expect(collections(page)).toHaveCount(1);
});

test("a damaged link offers its text to mend", async ({ page }) => {
  const text = page.getByRole("textbox", { name: "Mend it here" });
  const mend = async (wrong, right) => {
    await text.fill((await text.inputValue()).replace(wrong, right));
    await button(page, "Open the link").click();
  };
  await page.goto(`#/compare?p=${PUZZLE.replace("389", "3x9")}&q=${STRANGER}`);
  await expect(text).toHaveValue(page.url());
  await expectAccessible(page);
  const halfMended = page.url().replace("3x9", "3xx9");
  await text.fill(halfMended);
  await page.reload();
  await expect(text).toHaveValue(halfMended);
  await mend("3xx9", "39");
  await expect(page.getByRole("alert")).toContainText("80 cells");
  await mend("p=..39", "p=..389");
  await expectGrids(page, PUZZLE, STRANGER);
  await expectAnswer(page, "no");

  await page.goto(address("*x", "..*"));
  await mend("*x", "**");
  await expectStrips(page, "**", "..*");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link that holds no grid is damaged, and one that was escaped whole opens", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await page.goto(`#/compare?${PUZZLE}`);
  await expect(page.getByRole("alert")).toContainText("it holds no puzzle");
  await expectGrids(page, PUZZLE, STRANGER);
  await page.goto(`#/compare?${encodeURIComponent(`p=${STRANGER}&q=${PUZZLE}`)}`);
  await expectGrids(page, STRANGER, PUZZLE);
});

test("a pasted link keeps a picture's doubts", async ({ page, host }) => {
  const links = [
    `#/compare?p=${STRANGER}&q=${PUZZLE}&qf=scan.png&qg=3&qr=unchecked&qu=2&qu=5`,
    `#/library?find=${PUZZLE}&file=scan.png&page=3&picture=unchecked&doubt=2&doubt=5`,
  ];
  for (const link of links) {
    await openPair(page, STRANGER, EMPTY, "no");
    await paste(page, host.url + link);
    await expectGrids(page, STRANGER, PUZZLE);
    await expect(panel(page, "Suspect")).toContainText(/scan\.png, page 3.*It may be misread/);
    await expect(page.getByRole("region", { name: "Suspect’s picture" })).toContainText("2 cells are in doubt");
  }
});

test("the Library's addresses of a check and of a case lead to the Check page", async ({ page }) => {
  await page.goto("#/library?view=check");
  await expect(page).toHaveURL(/#\/check$/);
  await expect(page.getByRole("link", { name: "Check", exact: true })).toHaveAttribute("aria-current", "page");
  await page.getByRole("button", { name: "See a sample case" }).click();
  await expect(page).toHaveURL(/#\/check\?case=\d+$/, { timeout: 60_000 });
  const address = page.url();
  await page.goto("#/help");
  await page.goto(address.replace("#/check", "#/library"));
  await expect(page.getByTestId("case-headline")).toContainText("9 of 24");
  await expect(page).toHaveURL(address);
});
