import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/support/browser";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.test.ts",
  globalSetup: "./tests/support/set-up.ts",
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These are not targets. They only end a test that hangs.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: LAUNCH, locale: "en-GB", viewport: { width: 1366, height: 768 }, actionTimeout: 60_000 },
});
