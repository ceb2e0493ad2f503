// Times the solver's hot paths in Chromium. Usage: solver.js DATA_FOLDER [SWB01]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/chromium.js";
import { startHost } from "../support/host.js";

const RUNS = 5;
const [data, swb01] = process.argv.slice(2);
const folder = mkdtempSync(path.join(tmpdir(), "samedoku-"));
const host = await startHost("target/browser-bench");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(host.url);
await page.evaluate(async () => {
  window.solver = await import("./samedoku-browser-bench.js");
  await window.solver.default();
});

/** Hands the page the first lines of a list, scrambled, and gives them as text. */
function load(name, lines = Infinity) {
  const text = readFileSync(path.join(data, `${name}.txt`), "utf8").trim().split("\n").slice(0, lines).join("\n");
  return page.evaluate((plain) => new TextDecoder().decode((window.list = window.solver.scrambled(new TextEncoder().encode(plain)))), text);
}

const ourMs = (name) =>
  page.evaluate((work) => {
    const start = performance.now();
    window.solver[work](window.list);
    return performance.now() - start;
  }, name);

function peerMs(file) {
  const start = performance.now();
  execFileSync(swb01, [file], { stdio: "ignore" });
  return performance.now() - start;
}

/** The least time of each, taking turns so that noise falls on all alike. */
async function least(...timers) {
  const best = timers.map(() => Infinity);
  for (let run = 0; run < RUNS; run++) {
    for (const [place, timer] of timers.entries()) best[place] = Math.min(best[place], await timer());
  }
  return best;
}

const count = (text) => text.length / 82;
const rate = (text, ms) => (Math.round(count(text) / ms) * 1000).toLocaleString("en");

console.log(`\n## browser\n\nChromium ${browser.version()}, one thread\n`);
console.log("| Minlex | Chromium, puzzles/s | Native swb01, puzzles/s | Ratio |\n|---|---|---|---|");
for (const name of ["clue17", "exchange", "hardest", "solutions"]) {
  const [text, file] = [await load(name), path.join(folder, name)];
  writeFileSync(file, text);
  const [ours, peer] = await least(() => ourMs("minlex_forms"), ...(swb01 ? [() => peerMs(file)] : []));
  console.log(`| ${name} | ${rate(text, ours)} | ${peer ? `${rate(text, peer)} | ${(peer / ours).toFixed(1)}×` : "– | –"} |`);
}

console.log("\n| Work | Chromium |\n|---|---|");
const puzzles = await load("exchange");
console.log(`| Counting solutions, exchange | ${rate(puzzles, ...(await least(() => ourMs("count_unique"))))} puzzles/s |`);
for (const [work, name, pairs] of [["unrelated puzzles", "exchange", 500], ["full grids", "solutions", 10]]) {
  await load(name, 2 * pairs);
  const [ms] = await least(() => ourMs("total_distance"));
  console.log(`| Distance, ${work} | ${(ms / pairs).toPrecision(2)} ms a pair |`);
}
await load("exchange", 20);
const [comparing] = await least(() => ourMs("count_copies"));
console.log(`| The whole comparison, unrelated puzzles | ${Math.round(comparing / 10)} ms a pair |`);

await browser.close();
host.stop();
rmSync(folder, { recursive: true });
