// Playwright's `test`, with the app served, and a failure for any console error.
import { test as base, expect } from "@playwright/test";
import { prepare } from "./context.js";
import { host } from "./host.js";
import { Table } from "./table.js";

export { expect };

export const SIZES = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
  embed: { width: 680, height: 520 },
  tablet: { width: 820, height: 1180 },
};

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** A test that expects errors takes them out of this list. */
  consoleErrors: [
    async ({ context }, use) => {
      const errors = [];
      await prepare(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  table: ({ page }, use) => use(new Table(page)),
});
