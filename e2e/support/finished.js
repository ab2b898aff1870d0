// Finished games to replay, review and count.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Crew } from "./spill.js";
import { expect } from "./test.js";

const golden = new URL("../../crates/rules/tests/deep_sea/golden/standard.txt", import.meta.url);

/** A seeded game of Deep Sea, played at random, with Zoë as its one person. */
export const DIVE = readFileSync(golden, "utf8").trim();

/** Saves that game, and opens it at its result. */
export async function keepDive(table) {
  await table.page.goto(`./#/continue/${DIVE}?pace=instant`);
  await table.play(() => 0);
}

/** Loses a game of The Spill by ending every turn at once. */
export async function idleSpill(table) {
  const crew = new Crew(table);
  await table.open("spill?difficulty=medium&seed=2");
  while ((await table.settled()) === "choice") {
    if (await table.choice(/^End turn/).count()) await crew.endTurn();
    else await table.controls.first().click();
  }
}

export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
}
