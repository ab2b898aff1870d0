import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    // Each test would otherwise install the whole app. The tests of offline use allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
