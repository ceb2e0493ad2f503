// Times the comparison of real variants in Chromium, with the site of dist/, and prints a Markdown table.
//
//   node e2e/bench/variants.js LINKS
//
// LINKS has one link a line. Pairs of neighbours are taken from it, evenly spread.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/chromium.js";
import { examined, panel } from "../support/compare.js";
import { startHost } from "../support/host.js";
import { listFile } from "../support/library.js";

const PAIRS = 50;

/** In the page: the milliseconds from a press of a button until the evidence is whole again. */
function timeOf(name) {
  const isWhole = () => document.querySelector(".evidence[aria-busy=false]:not(.stale)");
  const start = performance.now();
  return new Promise((resolve) => {
    let hasBegun = false;
    const observer = new MutationObserver(() => {
      hasBegun ||= !isWhole();
      if (!hasBegun || !isWhole()) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
  });
}

const links = readFileSync(process.argv[2], "utf8").trimEnd().split("\n");
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
const page = await browser.newPage();
await page.goto(host.url);
const times = [];
for (let pair = 0; pair < PAIRS; pair++) {
  const first = Math.floor((pair * (links.length - 1)) / PAIRS);
  for (const [offset, role] of ["Original", "Suspect"].entries()) {
    const name = `${first + offset}.txt`;
    await panel(page, role).getByLabel("Open").setInputFiles(listFile(name, [links[first + offset]]));
    await panel(page, role).getByText(name).first().waitFor();
  }
  await examined(page);
  times.push(await page.evaluate(timeOf, "Swap"));
}
await browser.close();
host.stop();

times.sort((a, b) => a - b);
const [median, slowest] = [times[PAIRS >> 1], times.at(-1)].map(Math.round);
console.log("\n## variants\n\n| In Chromium | Median | Slowest |\n|---|---|---|");
console.log(`| From Swap to the finding, for ${PAIRS} pairs | ${median} ms | ${slowest} ms |`);
