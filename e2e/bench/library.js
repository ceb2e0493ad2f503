// Times the Library page of dist/ in Chromium, and prints a Markdown table.
//
//   node e2e/bench/library.js LIST [SIZE…]
//
// LIST has one puzzle or link a line. Each SIZE (by default 100000 and 1000000) takes that many lines.
// Memory is read from /proc, so it is measured on Linux only.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/chromium.js";
import { startHost } from "../support/host.js";
import { button, chooseFiles, collections, disguise, headline, matches, summary } from "../support/library.js";

const SEARCHES = 5;
/** The Long Tasks API reports nothing shorter. */
const LONG_TASK_MS = 50;

/** Runs in the page, before the app: notes when each step begins and ends, and every long task. */
function instrument() {
  const marks = (window.marks = { longest: 0 });
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) marks.longest = Math.max(marks.longest, task.duration);
  }).observe({ type: "longtask" });
  for (const name of ["change", "submit"]) addEventListener(name, () => (marks.began = performance.now()), true);
  const signs = {
    imported: ".library-summary",
    listed: ".library-shelf li",
    loaded: ".library-shelf:not(:has([aria-label=Loading]))",
    solved: ".library-shelf:not(:has(progress))",
    answered: ".library-results [aria-busy=false]",
  };
  new MutationObserver(() => {
    for (const [name, sign] of Object.entries(signs)) {
      marks[name] = document.querySelector(sign) ? (marks[name] ?? performance.now()) : undefined;
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

const mark = async (page, name) => (await page.waitForFunction((name) => window.marks[name], name, { polling: 100 })).jsonValue();
const timeTo = async (page, name) => (await mark(page, name)) - (await mark(page, "began"));

/** The peak resident size, in MB, of the process that holds the page and its workers. */
async function peakMemory(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  const peaks = files.filter(existsSync).map((file) => readFileSync(file, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024e-6);
  return peaks.length ? Math.max(...peaks) : NaN;
}

/** Starts the browser on a profile on disk, does `work` on the Library page, and quits. */
async function visit(profile, url, figures, work) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, serviceWorkers: "block" });
  try {
    context.setDefaultTimeout(600_000);
    await context.addInitScript(instrument);
    const [page] = context.pages();
    await page.goto(`${url}#/library`);
    await work(page);
    figures.memory = Math.max(figures.memory, await peakMemory(context));
    figures.longest = Math.max(figures.longest, await page.evaluate(() => window.marks.longest));
  } finally {
    await context.close();
  }
}

/** The median time to find disguised, touched-up copies of some stored puzzles. */
async function timeSearches(page, lines, solutions) {
  await page.getByLabel("Only at a chosen distance").check();
  await page.getByLabel("Or with the same solution").setChecked(solutions);
  const times = [];
  for (let n = 0; n < SEARCHES; n++) {
    const line = lines[Math.floor(((n + 0.5) * lines.length) / SEARCHES)];
    const isLink = line.startsWith("https:");
    const suspect = isLink ? line : disguise(line.slice(0, 81).replaceAll("0", "."), solutions ? 0 : 2);
    await page.getByLabel("Puzzle to look for").fill(suspect);
    await page.locator(isLink ? ".library-puzzle [data-grid]" : `.library-puzzle [data-grid="${suspect}"]`).waitFor();
    await button(page, "Search").click();
    await page.waitForFunction(() => window.marks.answered > window.marks.began, null, { polling: 100 });
    times.push(await timeTo(page, "answered"));
    if (!(await matches(page).count())) throw new Error(`${await headline(page).textContent()} for ${suspect}`);
  }
  return times.sort((a, b) => a - b)[SEARCHES >> 1];
}

async function measure(url, lines) {
  const folder = mkdtempSync(path.join(tmpdir(), "samedoku-bench-"));
  const [profile, list] = [path.join(folder, "profile"), path.join(folder, "list.txt")];
  const figures = { memory: 0, longest: 0 };
  try {
    writeFileSync(list, lines.join("\n"));
    await visit(profile, url, figures, async (page) => {
      await chooseFiles(page, list);
      figures.import = await timeTo(page, "imported");
      await summary(page).getByText(`Added ${lines.length.toLocaleString("en")} puzzles`).waitFor();
      await collections(page).waitFor();
      figures.solving = (await timeTo(page, "solved")) - figures.import;
    });
    await visit(profile, url, figures, async (page) => {
      figures.listed = await mark(page, "listed");
      figures.loaded = await mark(page, "loaded");
      await mark(page, "solved");
      figures.search = await timeSearches(page, lines, false);
      figures.searchBoth = await timeSearches(page, lines, true);
    });
    return figures;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [file, ...asked] = process.argv.slice(2);
if (!file) throw new Error("usage: node e2e/bench/library.js LIST [SIZE…]");
const lines = readFileSync(file, "utf8").trimEnd().split("\n");
const sizes = (asked.length ? asked : [100_000, 1_000_000]).map((size) => Math.min(size, lines.length));

const host = await startHost();
const columns = [];
try {
  for (const size of sizes) columns.push(await measure(host.url, lines.slice(0, size)));
} finally {
  host.stop();
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const rows = [
  ["Import", "import", seconds, "10 s"],
  ["Solutions, in the background", "solving", seconds, ""],
  ["Reopen: collections listed", "listed", seconds, ""],
  ["Reopen: all in memory", "loaded", seconds, "2 s"],
  ["One search at K = 4", "search", seconds, "1 s"],
  ["The same, and by solution", "searchBoth", seconds, ""],
  ["Peak memory of the tab", "memory", (mb) => (Number.isNaN(mb) ? "not measured" : `${Math.round(mb)} MB`), "400 MB"],
  ["Longest main-thread task", "longest", (ms) => (ms ? `${Math.round(ms)} ms` : `under ${LONG_TASK_MS} ms`), "50 ms"],
];
const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
console.log("\n## library\n");
print(["Library in Chromium", ...sizes.map((size) => `${size.toLocaleString("en")} puzzles`), "Target"]);
print(["---", ...sizes.map(() => "---:"), "---:"]);
for (const [work, key, show, target] of rows) print([work, ...columns.map((figures) => show(figures[key])), target]);
