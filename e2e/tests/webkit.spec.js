// The engine of every iPhone.
import { host } from "../support/host.js";
import { playThrough } from "../support/play-through.js";
import { project } from "../support/sites.js";
import { expect, hasWebKit, test } from "../support/webkit.js";

test.skip(!hasWebKit, "needs WebKitWebDriver and Xvfb, from Debian's webkit2gtk-driver and xvfb");

test("WebKit plays both games to their end, has them after a reload, reviews one and imports a file", async ({ webkit }) => {
  test.slow();
  const site = await host();
  for (const game of ["spill?seats=human,human,human,bot", "deep-sea?seats=human,medium"]) {
    await webkit.goto(`${site.url}#/play/${game}&seed=1&pace=instant&lang=en`);
    const steps = await webkit.evaluate(playThrough);
    expect(steps).toBeGreaterThan(30);
    await webkit.reload();
    await webkit.find(`//*[@data-phase="over"][@data-steps="${steps}"]`);
  }

  await webkit.click('//button[normalize-space()="Review"]');
  await webkit.find('//*[@data-rated="true"]');

  await webkit.goto(`${site.url}#/saved?lang=en`);
  await webkit.type('//input[@type="file"]', project("golden/1/games.json"));
  await webkit.find('//*[@role="status"][contains(., "New games: 3.")]');
  expect(await webkit.evaluate(() => document.querySelectorAll(".saved-game").length)).toBe(5);
  site.close();
});
