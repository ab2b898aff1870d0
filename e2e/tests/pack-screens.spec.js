// The screens of packs, and a table with the largest pack, can be read and reached.
import { audit } from "../support/access.js";
import { expectLegible, skipPainting, STILL_PHONE } from "../support/legible.js";
import { importPack, LARGE } from "../support/packs.js";
import { at, close, press, sheet, shown } from "../support/screens.js";
import { test } from "../support/test.js";

test.use(STILL_PHONE);

/** The other views are made of the same controls as these. */
const AUDITED = ["the animals", "a trial", "a pack"];
const tab = (place) => press(`.pack-overview > .segmented > :nth-child(${place})`);
const tile = (place) => sheet(press(`.pack-tiles > :nth-child(${place})`), ".pack-preview");
const stop = async (page) => {
  await shown(".trial-rate")(page);
  // It may have finished by now.
  await page.evaluate(() => document.querySelector(".trial-progress button")?.click());
};

test("every screen of packs is legible and accessible", async ({ page, table }) => {
  test.slow();
  await skipPainting(page);
  // A few of each, since it is their size that counts.
  const counts = Object.entries({ resourceCards: 8, specialists: 4, winCards: 2, difficulties: 2 });
  const few = Object.fromEntries(counts.map(([list, count]) => [list, LARGE[list].slice(0, count)]));
  const start = async () => {
    await press(".pack > footer .go")(page);
    await press("dialog .start")(page);
    await table.settled();
  };
  await expectLegible(table, [
    [[at("?pace=instant"), () => importPack(page, { ...LARGE, ...few })], {
      "a card": [tab(1), ...tile(1)],
      "a specialist": [close, tab(3), ...tile(1)],
      "a difficulty": [close, tab(4), ...tile(1)],
      "the animals": [close, tab(5), ...tile(1)],
      "a trial": [close, ...sheet(press(".pack > footer .is-graph")), stop],
      "a pack": [close, tab(2)],
    }],
    [[start], { "a table with a pack": [shown(".member")] }],
    [[at("packs/spill")], { "the list of packs": [shown(".drafts li")] }],
  ], (view) => AUDITED.includes(view) && audit(page, view));
});
