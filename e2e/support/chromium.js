import { findProgram } from "./programs.js";

/** Without a path, Playwright uses its own download. */
export const launchOptions = {
  executablePath: process.env.SAMEDOKU_CHROMIUM ?? findProgram("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
