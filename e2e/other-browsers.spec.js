// The main tasks once more, in Firefox and in WebKit.

import { writeFileSync } from "node:fs";

import { openFirefox } from "./support/firefox.js";
import { MIXED_LIST, mixedBook } from "./support/mixed-book.js";
import { pictureOf } from "./support/pictures.js";
import { disguised, followed, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { expect, test } from "./support/test.js";
import { hasWebKit, openWebKit } from "./support/webkit.js";

const NEAR = disguised(withCell(PUZZLE, 2, "."));

/** In the page. */
function keepErrors() {
  window.errors = [];
  window.addEventListener("error", (event) => window.errors.push(event.message));
  window.addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
}

/** What a user does and sees in a window of either browser. */
function userOf(browser, info) {
  const texts = (selector) => browser.evaluate((query) => [...document.querySelectorAll(query)].map((it) => it.textContent), selector);
  const waitFor = (selector) => expect.poll(() => texts(selector)).not.toEqual([]);
  const press = (name) => {
    const found = [...document.querySelectorAll("button")].find((it) => it.offsetParent && !it.disabled && it.textContent === name);
    found?.click();
    return Boolean(found);
  };
  return {
    texts,
    expectText: (selector, text) => expect.poll(async () => (await texts(selector)).join(" "), { timeout: 90_000 }).toContain(text),
    expectSaved: (text) => expect.poll(async () => (await browser.saved()).includes(text), { timeout: 90_000 }).toBe(true),
    expectNoErrors: async () => expect(await browser.evaluate(() => window.errors)).toEqual([]),
    press: (name) => expect.poll(() => browser.evaluate(press, name)).toBe(true),
    async upload(scope, { name, buffer }) {
      writeFileSync(info.outputPath(name), buffer);
      await waitFor(`${scope} input[type=file]`);
      await browser.upload(`${scope} input[type=file]`, info.outputPath(name));
    },
  };
}

async function compare(browser, user) {
  await user.expectText("[data-answer=yes]", "An exact match");
  await browser.click("#cell-1-0");
  await browser.type(STRANGER);
  await user.expectText("[data-answer=no]", "No sign of copying");

  await user.upload("[data-role=Suspect]", { name: "suspect.txt", buffer: NEAR });
  await user.expectText("[data-answer=no]", "A near copy, 1 cell apart");
  expect((await user.texts(".proof .steps li")).reduce(followed, PUZZLE)).toBe(NEAR);
  await user.press("Save report");
  await user.expectSaved("suspect.txt, line 1");
}

async function checkBook(browser, user, book) {
  await browser.click("a[href='#/check']");
  await user.upload(".case-side[data-role=Original]", { name: "mine.txt", buffer: `${withCell(STRANGER, 0, "1")}\n${MIXED_LIST}` });
  await user.expectText(".case-ticks", "5 puzzles");
  await user.upload(".case-side[data-role=Suspect]", book);
  await user.expectText(".case-start", "4 suspects against 5 originals");
  await user.press("Check");
  await user.expectText("[data-testid=case-headline][data-final]", "4 of 4 puzzles are copies");
  await user.press("Save the dossier");
  for (const part of ["Puzzle 1, page 1", "Puzzle 4, page 4", "Killer cage"]) await user.expectSaved(part);
}

for (const [name, open] of [["Firefox", openFirefox], ["WebKit", openWebKit]]) {
  test(`the main tasks work in ${name}`, async ({ context, host }, info) => {
    test.skip(name === "WebKit" && !hasWebKit(), "WebKitWebDriver or Xvfb is not at hand");
    test.slow();
    const photo = await pictureOf(context, disguised(PUZZLE), "table { rotate: 5deg; filter: blur(0.6px) } body { background: #d8d0c0 }");
    const book = await mixedBook(context);
    const browser = await open(info.outputPath("downloads"));
    try {
      const user = userOf(browser, info);
      await browser.goto(host.url);
      await browser.evaluate(keepErrors);
      await compare(browser, user);

      await user.upload("[data-role=Suspect]", photo);
      await user.expectText("[data-answer=yes]", "An exact match");

      await browser.click("a[href='#/chessman']");
      await user.expectText("[data-answer=yes]", "Yes, the start can become the target");

      await checkBook(browser, user, book);
      await user.expectNoErrors();

      await browser.goto(`${host.url}#/library?find=${NEAR}`);
      await user.expectText(".library-match", "mine.txt, line 2");
      await browser.reload();
      await user.expectText(".library-match", "mine.txt, line 2");
    } finally {
      await browser.screenshot().then((png) => writeFileSync(info.outputPath("window.png"), png)).finally(browser.close);
    }
  });
}
