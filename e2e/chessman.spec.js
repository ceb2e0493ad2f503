import { address, cell, centre, drawn, expectStrips, open, region, row, strip } from "./support/chessman.js";
import { button } from "./support/controls.js";
import { clipboardText, expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

const FULL = "*".repeat(30);
const PAIR = "................**";

/** The board after a move, by the rules as the page states them. Fails if the move is not legal. */
function afterMove(board, words) {
  const [rule, from, to] = words.match(/Rule (\d): (\d+) → (\d+)/).slice(1).map(Number);
  const [left, right] = [Math.min(from, to) - 1, Math.max(from, to)];
  const cells = board.padEnd(right, ".");
  const slide = from < to ? [/^\*(...)\.$/, ".$1*"] : [/^\.(...)\*$/, "*$1."];
  const [before, after] = [slide, [/^\*\.\*\.$/, ".*.*"], [/^\*\*\.$/, "..*"]][rule - 1];
  expect(cells.slice(left, right), words).toMatch(before);
  return (cells.slice(0, left) + cells.slice(left, right).replace(before, after) + cells.slice(right)).replace(/\.+$/, "");
}

test.describe("the strips", () => {
  test("open on an example with its verdict in view", async ({ page }) => {
    await page.goto("#/chessman");
    await expectAnswer(page, "yes");
    await expect(page.getByTestId("verdict")).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(/#\/chessman\?from=(0|%2A){30}&to=(0|%2A){30}$/);
    await expect(page.locator("#states svg")).toBeVisible();
    await page.getByText("Keys", { exact: true }).click();
    await expectAccessible(page);
    await button(page, "Read the three rules").click();
    await expect(region(page, "The rules")).toBeFocused();
  });

  test("take clicks, drags and keys, and undo them", async ({ page }) => {
    await open(page, "", "", "yes");
    await expect(page.getByText("The strips are equal")).toBeVisible();
    await cell(row(page, "Start"), 1).click();
    await expectAnswer(page, "no");
    await cell(row(page, "Target"), 9).hover();
    await page.mouse.down();
    await cell(row(page, "Target"), 4).hover();
    await page.mouse.up();
    await expectStrips(page, "*", "...******");
    await expect(row(page, "Target").getByRole("listitem")).toHaveText(["Lane 0: 2", "Lane 1: 1", "Lane 2: 1", "Lane 3: 2"]);
    await page.keyboard.press("ControlOrMeta+z");
    await expectStrips(page, "*", "");
    await button(page, "Redo").click();
    await expectStrips(page, "*", "...******");

    await cell(row(page, "Start"), 1).focus();
    await page.keyboard.type(strip("**") + strip("..*"));
    await expectStrips(page, "**", "..*");
    await expectAnswer(page, "yes");
    for (const key of ["Home", "ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await expect(page.getByRole("checkbox", { name: "Cell 2, lane 1" }).first()).not.toBeChecked();
    await button(page, "Swap").click();
    await expectStrips(page, "..*", "*");
  });

  test("come back by reload, Back and a copied link", async ({ page }) => {
    await open(page, "**", "..*", "yes");
    await cell(row(page, "Start"), 5).click();
    await cell(row(page, "Start"), 6).click();
    await expectStrips(page, "**..**", "..*");
    await page.reload();
    await expectStrips(page, "**..**", "..*");
    await button(page, "Copy link").click();
    await expect(page.getByText("Copied")).toBeVisible();
    const link = await clipboardText(page);
    await page.goBack();
    await expectStrips(page, "**", "..*");
    await page.goto(link);
    await expectStrips(page, "**..**", "..*");
  });

  test("say how a link is damaged", async ({ page }) => {
    await page.goto(`#/chessman?from=${FULL}&to=..*.`);
    await expect(page.getByRole("alert")).toContainText("in its target, the strip stops after 4 of 30 cells");
    await expect(page).toHaveURL(/to=\.\.\*\.$/);
    await expectAccessible(page);
    await expect(page.getByTestId("verdict")).not.toHaveAttribute("data-answer");
    await open(page, "*", "**", "no");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("take a pasted strip or case, and refuse a bad paste", async ({ page }) => {
    await open(page, "*", "*", "yes");
    await cell(row(page, "Target"), 1).focus();
    await paste(page, strip(".*"));
    await expectStrips(page, "*", ".*");
    await paste(page, `\ufeff${strip("**")} \r\n\r\n${strip("..*")}\r\n`);
    await expectStrips(page, "**", "..*");
    await paste(page, `${FULL}\n**x`);
    await expect(page.getByRole("alert")).toContainText("line 2, column 3: 'x' is neither");
    await expectStrips(page, "**", "..*");
  });

  test("list the cases of a judge input", async ({ page }) => {
    await open(page, "", "", "yes");
    const cases = Array.from({ length: 14 }, (_, place) => `\n${strip("*")}\n${strip(`${".".repeat(place)}*`)}\n`);
    await paste(page, `14\n${cases.join("")}`);
    const list = region(page, "Pasted cases");
    await expect(list).toContainText("14 cases: 4 YES and 10 NO");
    await expect(button(list, "Case 1 YES")).toHaveAttribute("aria-pressed", "true");
    await button(list, "Next").click();
    await button(list, "Case 14 NO").click();
    await expectStrips(page, "*", ".............*");
    await expectAnswer(page, "no");
    await expectAccessible(page);
  });

  test("get their verdict though the moves never come", async ({ page }) => {
    await page.context().route(/heavy/, () => {});
    await page.goto(address(FULL, PAIR));
    await expectAnswer(page, "yes");
    await expect(page.getByTestId("verdict")).toContainText("(8, 8, 7, 7), reaches 4,624 count states");
    await cell(row(page, "Target"), 17).click();
    await expectAnswer(page, "no");
    await expect(region(page, "The moves")).toHaveCount(0);
  });
});

test("a no gives its reason and the nearest target", async ({ page }) => {
  await open(page, "*...*..**", "...........................***", "no");
  await expect(page.getByTestId("verdict")).toContainText("The start scores 5 and the target 6");
  await expect(region(page, "The nearest reachable target")).toContainText("Change 1 cell of the target and the answer is yes: empty cell 29.");
  await expect(page.locator("#states svg")).toContainText("Target: out of reach");
  await expect(button(page, "Hint")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Load this target").click();
  await expectStrips(page, "*...*..**", "...........................*.*");
  await expectAnswer(page, "yes");
});

test.describe("the player", () => {
  test("shows legal moves from the full strip to exactly the target", async ({ page }) => {
    await open(page, FULL, PAIR, "yes");
    const player = region(page, "The moves");
    await button(player, "Copy moves").click();
    await expect(player.getByText("Copied")).toBeVisible();
    const moves = (await clipboardText(page)).trim().split("\n");
    expect(moves.length).toBeLessThanOrEqual(45);
    await expect(player.locator(".cell:visible")).toHaveCount(30);

    let board = FULL;
    await player.getByRole("slider").focus();
    for (const move of moves) {
      await page.keyboard.press("ArrowRight");
      await expect(player.locator(".caption")).toContainText(move.replace(". ", ` of ${moves.length} · `));
      board = afterMove(board, move);
      expect(await drawn(player)).toBe(board);
      const captured = move.match(/capturing (\d+)/);
      if (captured) await expect(player.locator(".captured")).toHaveAttribute("data-number", captured[1]);
    }
    expect(board).toBe(PAIR);
    expect(await player.locator(".cell:visible").count()).toBeGreaterThan(30);
    await expectAccessible(page);
  });

  test("plays to the end, pauses, steps and scrubs", async ({ page }) => {
    await page.clock.install();
    await open(page, "**.*", "............*", "yes");
    await page.clock.pauseAt(Date.now() + 600_000);
    const player = region(page, "The moves");
    const slider = player.getByRole("slider");
    await expect(player).toContainText("4 moves do it. No list is shorter.");
    await button(player, "Play").click();
    await page.clock.runFor(1100);
    await expect(slider).toHaveValue("2");
    await slider.press("Space");
    await page.clock.runFor(5000);
    await expect(slider).toHaveValue("2");
    await button(player, "Back").click();
    await button(player, "Fast").click();
    await button(player, "Play").click();
    await page.clock.runFor(800);
    await expect(player).toContainText("The board is now the target.");
    expect(await drawn(player)).toBe("............*");
    await expect(button(player, "Replay")).toBeVisible();
    await player.getByRole("listitem").first().click();
    await expect(slider).toHaveValue("1");
    await slider.fill("0");
    await expect.poll(() => drawn(player)).toBe("**.*");
  });

  test("animates a jump unless less motion is asked for", async ({ page }) => {
    await open(page, "**", "..*", "yes");
    await button(page, "Play").click();
    const jumper = region(page, "The moves").locator(".landed .man");
    await expect(jumper).toHaveCSS("animation-name", "chessman-jump");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(jumper).toHaveCSS("animation-name", "none");
  });
});

test.describe("play by hand", () => {
  test("solves a small case, and warns of a dead end at once", async ({ page }) => {
    await open(page, "**.*", "....*", "yes");
    const hand = region(page, "Play by hand");
    await cell(hand, 2).click();
    await expect(hand.locator(".options button")).toHaveText(["Rule 2: 2 → 5, flipping 3 and 4", "Rule 1: 2 → 6"]);
    await expectAccessible(page);
    await cell(hand, 1).click();
    await cell(hand, 3).click();
    await cell(hand, 3).click();
    await button(hand, "Rule 3: 3 → 5, capturing 4").click();
    await expect(hand).toContainText("The target is reached, in 2 moves");
    await expect(cell(hand, 5)).toBeFocused();

    await open(page, "**", "....**", "yes");
    await cell(hand, 1).focus();
    for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(hand).toContainText("The target can no longer be reached");
    await expectAccessible(page);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(hand).toContainText("The target is within reach.");
    expect(await drawn(hand)).toBe("**");
    await expectStrips(page, "**", "....**");
  });

  test("hints lead to the target after a detour", async ({ page }) => {
    await open(page, "**.*", "....*", "yes");
    const hand = region(page, "Play by hand");
    await cell(hand, 4).click();
    await cell(hand, 8).click();
    for (const rest of ["2 more moves then reach", "1 more move then reaches", "That reaches"]) {
      await button(hand, "Hint").click();
      await expect(hand).toContainText(`${rest} the target.`);
      await hand.locator(".cell.advised").click();
    }
    await expect(hand).toContainText("The target is reached, in 4 moves");
  });
});

test("all 4,624 count states can be seen, filtered and chosen", async ({ page }) => {
  await open(page, FULL, PAIR, "yes");
  const states = region(page, "Count states");
  const dots = async (selector) => (await states.locator(`g > ${selector}`).getAttribute("d")).split("M").length - 1;
  expect(await dots(".dots:not(.faded)")).toBe(4624);
  await expect(states.locator(".mark text")).toHaveText(["Start", "Target"]);
  await expect(states.getByRole("row", { name: "Target" })).toContainText("(1, 1, 0, 0)");

  await states.locator(".states-picture").click();
  await expect(states.locator(".mark text")).toHaveText(["Start", "Target", "Chosen"]);
  const chosen = await states.getByRole("button", { pressed: true }).innerText();
  await expect(states.locator(".way li").first()).toHaveText("(8, 8, 7, 7)");
  await expect(states.locator(".way li").last()).toContainText(chosen);

  await states.getByLabel("Lane 0").fill("31");
  await expect(states).toContainText("The start reaches no state with these counts.");
  await states.getByLabel("Lane 0").fill("0");
  await states.getByLabel("Chessmen", { exact: true }).fill("1");
  await expect(states.getByRole("heading", { name: "1 of 4,624 states" })).toBeVisible();
  expect(await dots(".faded")).toBe(4623);
  await button(states, "(0, 0, 1, 0)").click();
  await expect(states).toContainText("A way to (0, 0, 1, 0)");
  await expectAccessible(page);
  await button(states, "Make it the target").click();
  await expectStrips(page, FULL, "..*");
  await expectAnswer(page, "yes");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger taps, drags, pastes and plays", async ({ page }) => {
    await open(page, "", "", "yes");
    await cell(row(page, "Target"), 3).tap();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, last] = await Promise.all([2, 6].map((number) => centre(cell(row(page, "Start"), number))));
    await touch("touchStart", first);
    await touch("touchMove", last);
    // A finger that leaves at speed starts a fling, and the next tap would only stop that.
    await page.waitForTimeout(300);
    await touch("touchEnd");
    await expectStrips(page, ".*****", "..*");

    await button(page, "Paste text…").tap();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("textbox")).toHaveValue(`${strip(".*****")}\n${strip("..*")}`);
    await dialog.getByRole("textbox").fill("**");
    await button(dialog, "Load").tap();
    await expect(dialog.getByRole("alert")).toContainText("the strip stops after 2 of 30 cells");
    await expect(dialog.getByRole("textbox")).toHaveValue("**");
    await expectAccessible(page);
    await dialog.getByRole("textbox").fill(`${strip("**")}\n${strip("..*")}`);
    await button(dialog, "Load").tap();
    await expectStrips(page, "**", "..*");

    const hand = region(page, "Play by hand");
    await cell(hand, 1).tap();
    await cell(hand, 3).tap();
    await expect(hand).toContainText("The target is reached, in 1 move");
  });
});
