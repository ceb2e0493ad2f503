// A seeded walk of real actions over every page. WALK_STEPS and WALK_SEED make it longer, or another.

import { openSample, rows, savedCases } from "./support/case.js";
import { addList, button, collections, disguise, listFile, readDatabase, sizes, strangers } from "./support/library.js";
import { cages, link } from "./support/killers.js";
import { disguised, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, paste, test } from "./support/test.js";

const STEPS = Number(process.env.WALK_STEPS ?? 120);
const NOTE = "Written before the walk";

const grids = strangers(30);
const TEXTS = [
  PUZZLE, disguised(PUZZLE), STRANGER, link(cages(1), { ruleset: "Cages sum." }), PUZZLE.slice(3), `${grids[0]}\n${disguise(grids[1])}\n12x`, "1.3./.4.2/2.4./.3.1",
  "**".padEnd(30, "."), `2\n${["**", "..*", "*", "**"].map((strip) => strip.padEnd(30, ".")).join("\n")}`, "2020-01-01", "<b>=é", "",
];
const KEYS = ["1", "3", "9", "0", "j", "k", "c", "d", "n", "Escape", "Tab", "ArrowRight", "ArrowDown", "Backspace", "Control+z", "Control+y"];
/** These destroy work because the user asks for it. */
const DESTRUCTIVE = /^(Delete for good|Remove)$/;

/** In the page: marks one of the controls that can be used, and says what it is. */
function markControl({ share, destructive }) {
  document.querySelector("[data-walk]")?.removeAttribute("data-walk");
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = "button, a[href^='#'], summary, input, textarea, select, [role=gridcell][tabindex='0']";
  const controls = [...scope.querySelectorAll(all)].filter(
    (it) => it.checkVisibility() && !it.disabled && !new RegExp(destructive).test(it.textContent) && !it.matches("[id^=case-note], .case-map *"),
  );
  const control = controls[Math.floor(share * controls.length)];
  control?.setAttribute("data-walk", "");
  return control && { type: control.type ?? "", options: control.options?.length, name: control.textContent.slice(0, 30) };
}

test("a random walk meets no crash and no console error, and loses no stored work", async ({ page, host }) => {
  test.setTimeout(120_000 + STEPS * 2000);
  let seed = Number(process.env.WALK_SEED ?? 25);
  const share = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const oneOf = (list) => list[Math.floor(share() * list.length)];

  await openSample(page);
  const caseAddress = page.url();
  await rows(page).last().getByLabel("Note").fill(NOTE);
  await page.goto("#/library");
  await addList(page, "Mine", grids);

  async function useControl() {
    const control = await page.evaluate(markControl, { share: share(), destructive: DESTRUCTIVE.source });
    const target = page.locator("[data-walk]");
    const soon = { timeout: 1000 };
    if (!control) return;
    if (control.type === "file") return target.setInputFiles(listFile("Given.txt", [oneOf(TEXTS)]), soon);
    if (control.options) return target.selectOption({ index: Math.floor(share() * control.options) }, soon);
    if (/^(text|textarea|search)$/.test(control.type)) return target.fill(oneOf(TEXTS), soon);
    return target.click({ ...soon, force: true, clickCount: share() < 0.15 ? 2 : 1 });
  }
  const isInNote = () => page.evaluate(() => document.activeElement?.id.startsWith("case-note"));
  const actions = [
    ...Array(12).fill(useControl),
    ...Array(3).fill(async () => (await isInNote()) || page.keyboard.press(oneOf(KEYS))),
    ...Array(2).fill(async () => (await isInNote()) || paste(page, oneOf(TEXTS))),
    () => page.goto(oneOf(["#/compare", "#/check", "#/library", "#/chessman", "#/help", caseAddress])),
    () => (share() < 0.4 ? page.reload() : page.goBack()),
  ];
  for (let step = 0; step < STEPS; step++) {
    // The page goes on meanwhile, so a control may be gone by the time that it is used.
    await oneOf(actions)().catch((error) => expect(error.message).toMatch(/Timeout|not visible|not attached|viewport|context was destroyed|Element is not/));
    if (!page.url().startsWith(host.url)) await page.goto("");
    await expect(page.locator(".masthead"), `step ${step}`).toBeAttached();
  }

  // A new tab has none of the walk's dialogs, and only what is stored.
  const tab = await page.context().newPage();
  await tab.goto("#/library");
  await tab.getByText("Opening your library…").waitFor({ state: "detached" });
  await tab.locator(".library-shelf, .library-deleted").first().waitFor();
  for (const deleted = tab.locator(".library-deleted"); await deleted.count(); ) {
    const left = await deleted.getByRole("group", { includeHidden: true }).count();
    await deleted.evaluate((details) => (details.open = true));
    await button(deleted, "Bring back").first().click();
    await expect(deleted.getByRole("group", { includeHidden: true })).toHaveCount(left - 1);
  }
  expect(await collections(tab).count()).toBeGreaterThanOrEqual(3);
  expect(await savedCases(tab).count()).toBeGreaterThanOrEqual(1);
  const counts = (await sizes(tab).allTextContents()).slice(0, 3).map((size) => Number.parseInt(size));
  [60, 24, grids.length].forEach((before, place) => expect(counts[place]).toBeGreaterThanOrEqual(before));
  const notes = Object.values((await readDatabase(tab)).records).filter((value) => atob(value).includes(NOTE));
  expect(notes.length).toBeGreaterThanOrEqual(1);
});
