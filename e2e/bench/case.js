// Times the check of a book in Chromium, with the site of dist/, and prints a Markdown table.
//
//   node e2e/bench/case.js DATA
//
// DATA is the folder that has thieves.tsv and exchange.txt.

import path from "node:path";

import { chromium } from "@playwright/test";

import { caseHeadline, fillCheck, rows, thieves } from "../support/case.js";
import { launchOptions } from "../support/chromium.js";
import { startHost } from "../support/host.js";
import { button, listFile } from "../support/library.js";

const [data] = process.argv.slice(2);
const { book, originals } = thieves(path.join(data, "thieves.tsv"), path.join(data, "exchange.txt"));
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
const page = await browser.newPage();
await page.goto(`${host.url}#/check`);
await fillCheck(page, listFile("Originals.txt", originals), listFile("Book.txt", book));

const start = performance.now();
const secondsTo = async (shown) => {
  await shown.waitFor({ timeout: 600_000 });
  return ((performance.now() - start) / 1000).toFixed(1);
};
await button(page, "Check").click();
const [first, all] = [await secondsTo(rows(page).first()), await secondsTo(caseHeadline(page))];
console.log("\n## case\n\n| In Chromium | Found | First matches | All |\n|---|---|---|---|");
console.log(`| thieves.tsv and 100 strangers, among 2,000 | ${await caseHeadline(page).textContent()} | ${first} s | ${all} s |`);
await browser.close();
host.stop();
