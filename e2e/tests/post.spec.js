// The example strategy post, read from another origin.
import { readFile } from "node:fs/promises";
import { button, read } from "../support/figures.js";
import { expect, project, test } from "../support/sites.js";

const POST = await readFile(project("examples/when-to-turn-back.html"), "utf8");
const recordIn = (address) => address.match(/#\/\w+\/([\w-]+)\//)[1];

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

test("the post is read on a phone, and the analysis board reproduces its every figure", async ({ page, context, site, blog }) => {
  test.slow();
  await page.goto(await blog(POST.replaceAll("http://127.0.0.1:8080/", site.url)));
  await expect(page.locator("figure")).toHaveCount(4);
  const claims = [];
  for (const part of await page.locator("figure").all()) {
    const figure = await read(part.locator("iframe"));
    if (await figure.getByRole("slider").count()) {
      for (let count = 0; count < 2; count += 1) await button(figure, "Next comment").tap();
      await button(figure, "Back").tap();
      await expect(figure).toContainText("Right: Back");
    }
    const rows = await part.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
    await expect(figure.locator(".figure-odds li")).toHaveText(rows.map(([option, home]) => `${option}: ${home} chance of getting home.`));
    await expect(button(figure, "Play on from here")).toBeVisible();
    expect(await figure.evaluate(({ scrollWidth, scrollHeight }) => scrollWidth <= innerWidth && scrollHeight <= innerHeight)).toBe(true);
    const address = await part.locator("a").getAttribute("href");
    expect(recordIn(address)).toBe(recordIn(await part.locator("iframe").getAttribute("src")));
    claims.push({ address, rows, steps: await figure.getAttribute("data-steps") });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  for (const { address, rows, steps } of claims) {
    const board = await context.newPage();
    await board.goto(address);
    await expect(board.locator("main.analysis")).toHaveAttribute("data-steps", steps);
    for (const [option, home, haul] of rows) {
      const odds = board.locator(".option-row", { hasText: option }).locator(".odds-lines small");
      await expect(odds).toHaveText([`${home} to get home`, haul ? `Mean haul: ${haul}` : /haul/]);
    }
    await board.close();
  }
});
