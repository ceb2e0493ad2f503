// Times the solver of variants in Chromium. Usage: variant-solving.js DATA_FOLDER ISS [HARD_FILE…]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/chromium.js";
import { startHost } from "../support/host.js";

const [data, iss, ...hard] = process.argv.slice(2);
const real = (name) => path.join(data, "../variants", `${name}.txt`);
const lists = [[real("killers"), 9], [real("jigsaws"), 9], [real("diagonals"), 9], [real("sizes"), 16], ...hard.map((file) => [file, 9])];

const folder = mkdtempSync(path.join(tmpdir(), "samedoku-"));
const host = await startHost("target/browser-bench");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(host.url);
await page.evaluate(async () => {
  const solver = await import("./samedoku-browser-bench.js");
  await solver.default();
  window.read = (text) => new solver.Variants(new TextEncoder().encode(text));
});

console.log(`\nChromium ${browser.version()}, one thread\n\n| Puzzles | Number | Mean | ISS | Ratio |\n|---|---|---|---|---|`);
for (const [file, side] of lists) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const sides = await page.evaluate((all) => all.map((line) => window.read(line).sides()[0]), lines);
  const own = lines.filter((_, place) => sides[place] === side);
  const [ours, proper] = await page.evaluate((text) => {
    const [variants, start] = [window.read(text), performance.now()];
    const count = variants.count_unique();
    return [performance.now() - start, count];
  }, own.join("\n"));
  if (proper !== own.length) throw new Error(`only ${proper} of ${file} have one solution`);
  writeFileSync(path.join(folder, "list"), own.join("\n"));
  const theirs = iss && Number(execFileSync(iss, [path.join(folder, "list")]));
  const beside = theirs ? `${(theirs / proper).toFixed(2)} ms | ${(theirs / ours).toFixed(1)}×` : "– | –";
  console.log(`| ${path.parse(file).name} | ${proper} | ${(ours / proper).toFixed(3)} ms | ${beside} |`);
}

await browser.close();
host.stop();
rmSync(folder, { recursive: true });
