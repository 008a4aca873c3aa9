import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    // Only the offline tests want one, and it would hide requests from `page.route`.
    serviceWorkers: "block",
  },
});
