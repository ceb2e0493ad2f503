import { existsSync } from "node:fs";
import path from "node:path";

const onPath = process.env.PATH.split(path.delimiter)
  .map((folder) => path.join(folder, "chromium"))
  .find(existsSync);

/** Without a path, Playwright uses its own download. */
export const launchOptions = {
  executablePath: process.env.SAMEDOKU_CHROMIUM ?? onPath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
