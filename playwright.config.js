import { defineConfig } from "@playwright/test";

import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  reporter: "list",
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
  },
});
