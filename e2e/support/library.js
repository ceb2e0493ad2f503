import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { button } from "./controls.js";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** The rows of a table of the solver's cases. */
export function cases(name) {
  const text = readFileSync(new URL(`../../crates/solver/tests/cases/${name}`, import.meta.url), "utf8");
  return text.trim().split("\n").slice(1).map((row) => row.split("\t"));
}

/** Seeded grids of about 30 random givens, of which no two are near one another. */
export function strangers(count, seed = 1) {
  const next = () => (seed = (seed * 48271) % 2147483647);
  const cell = () => (next() % 27 < 10 ? 1 + (next() % 9) : ".");
  return Array.from({ length: count }, () => Array.from({ length: 81 }, cell).join(""));
}

/** Transposed and relabelled, with `removed` givens rubbed out. */
export function disguise(grid, removed = 0) {
  const cells = Array.from(grid, (_, cell) => grid[(cell % 9) * 9 + Math.floor(cell / 9)]);
  return cells.map((cell) => (cell === "." || removed-- > 0 ? "." : (cell % 9) + 1)).join("");
}

export const listFile = (name, lines) => ({ name, mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });

export { button };
export const collections = (page) => page.locator(".library-shelf li strong");
export const sizes = (page) => page.locator(".library-shelf li span");
export const tiles = (page) => page.getByRole("dialog").getByRole("figure");
export const summary = (page) => page.locator(".library-summary");
export const headline = (page) => page.locator(".library-results [aria-busy=false]");
export const matches = (page) => page.locator(".library-match");

export const chooseFiles = (page, files) => page.getByLabel("Add files").last().setInputFiles(files);
export const restore = (page, file) => page.getByLabel(/^Restore/).setInputFiles(file);
export const openCollection = (page, name) => collections(page).getByText(name, { exact: true }).click();

export async function dropFolder(page, folder) {
  const { x, y } = await page.getByText("Drop files or folders here").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
}

/** Adds a list as a collection, and waits until it is on the shelf. */
export async function addList(page, name, lines) {
  await chooseFiles(page, listFile(`${name}.txt`, lines));
  await summary(page).getByText(`“${name}”`).waitFor();
  await collections(page).getByText(name, { exact: true }).waitFor();
}

export async function searchFor(page, grid) {
  await page.getByLabel("One puzzle").check();
  await page.getByLabel("Puzzle to look for").fill(grid);
  await page.locator(`.library-puzzle [data-grid="${grid}"]`).waitFor();
  await button(page, "Search").click();
}

/** Unfolds the choice of a distance, unless an audit has it on show. */
export async function setWithin(page, cells) {
  if (!(await page.getByLabel("Audit", { exact: true }).isChecked())) await page.getByLabel("Only at a chosen distance").check();
  await page.getByLabel("Within").selectOption(String(cells));
}

export async function audit(page, name) {
  await openCollection(page, name);
  await button(page, "Audit").click();
}

/** Presses a button, and returns the name and the bytes of the file that it gives. */
export async function download(page, name, within = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(within, name).click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()), mimeType: "" };
}

/** The library's database as `{ version, records }`, with each record in Base64. */
export const readDatabase = (page) =>
  page.evaluate(async () => {
    const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await outcome(indexedDB.open("samedoku-library"));
    const store = database.transaction("records").objectStore("records");
    const [keys, values] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
    database.close();
    const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { version: database.version, records: Object.fromEntries(keys.map((key, n) => [key, base64(values[n])])) };
  });

/** The reverse of `readDatabase`, where there is no database of that version yet. */
export const writeDatabase = (page, dump) =>
  page.evaluate(async ({ version, records }) => {
    const request = indexedDB.open("samedoku-library", version);
    request.onupgradeneeded = ({ oldVersion }) => {
      const store = oldVersion ? request.transaction.objectStore("records") : request.result.createObjectStore("records");
      for (const [key, value] of Object.entries(records)) store.put(Uint8Array.from(atob(value), (c) => c.charCodeAt(0)), key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, dump);

/** Runs `script(argument)` at the start of every worker that starts from now on. */
export const patchWorkers = (context, script, argument = null) =>
  context.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})(${JSON.stringify(argument)});\n${await response.text()}` });
  });
