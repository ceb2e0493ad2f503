export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const goToPage = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

/** Drops files, given as `{ name: text }`, on an element. */
export async function drop(target, files) {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const data = new DataTransfer();
    for (const [name, text] of entries) data.items.add(new File([text], name));
    return data;
  }, Object.entries(files));
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Taps twice within 150 ms by the events' own clock, however long `between` takes. */
export async function doubleTap(page, point, between = () => {}) {
  const [session, start] = [await page.context().newCDPSession(page), Date.now()];
  const touch = (type, afterMs, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + afterMs) / 1000 });
  const tap = async (afterMs) => {
    await touch("touchStart", afterMs, [point]);
    await touch("touchEnd", afterMs + 40, []);
  };
  await tap(0);
  await between();
  await tap(150);
}
