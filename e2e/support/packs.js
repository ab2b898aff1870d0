// Packs to import, and the ways round their editor.
import { importFile } from "./sites.js";
import { expect } from "./test.js";
import { caughtUp } from "./yew.js";

const SPECIES = ["dolphin", "turtle", "pelican", "octopus", "seahorse", "ray"];
const SECTORS = [..."NESW"].flatMap((quadrant) => [1, 2, 3, 4, 5, 6].map((face) => quadrant + face));
const POWERS = ["points", "travel", "return", "remove", "rescue", "heal", "stem", "boom", "rewind"];
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** As little as a pack can hold, and none of it ours. Its games are won in a turn or two. */
export const SMALL = {
  format: "tidetable-spill-pack",
  version: 1,
  name: "Küçük 盒",
  animals: SPECIES.map((outer, place) => ({ sector: SECTORS[place * 4], outer })),
  bag: { oil: 10, weather: 0, firstOil: 8, firstOilPerSector: 1 },
  weather: { faces: times(6, () => "calm"), current: 1, fog: 1, fairWind: 1 },
  difficulties: [{ name: "Puddle", winLevel: 4, track: [2], start: 0 }],
  specialists: times(4, (place) => ({ name: `Hand ${place + 1}`, reach: place + 1 })),
  resourceCards: times(8, (place) => ({ name: `Tool ${place + 1}`, lines: [{ cubes: 1, power: POWERS[place], amount: 2 }] })),
  winCards: [{ name: "Mop up", level: 4, goals: [{ goal: "removed", amount: 9 }] }],
};

/** Finds the words that are the owner's, and so stay in English. */
export const OWNERS_WORDS = /Offshore wildlife|As printed/;

const longName = (place) => (place % 2 ? "W".repeat(38) : "Offshore wildlife rehabilitation unit ") + (place + 10);
const NOTE = "As printed on the card, with the correction from the second edition of the rulebook.";

/** Every list at its limit, with the longest names and the most on each card. */
export const LARGE = {
  ...SMALL,
  name: longName(0),
  note: NOTE,
  animals: SECTORS.map((sector, place) => ({ sector, middle: SPECIES[place % 6], outer: SPECIES[(place + 3) % 6] })),
  bag: { oil: 120, weather: 12, firstOil: 12, firstOilPerSector: 2 },
  weather: { faces: ["fog", "fog", "current", "squall", "fair-wind", "rough-seas"], current: 3, fog: 2, fairWind: 3 },
  difficulties: times(8, (place) => ({ name: longName(place), winLevel: 1, track: times(24, (step) => 2 + (step >> 2)), start: place })),
  specialists: times(16, (place) => ({ name: longName(place), reach: 6, weatherproof: place % 2 === 0, stem: 3, dispatch: 2 })),
  resourceCards: times(40, (place) => ({
    name: longName(place),
    note: place < 3 ? NOTE : "",
    lines: [6, 1].map((cubes) => ({ cubes, power: POWERS[(place + cubes) % 9], amount: 4 })),
  })),
  winCards: times(24, (place) => ({
    name: place < 2 ? longName(place) : "",
    level: place < 2 ? 1 : 2,
    goals: Object.entries({ removed: 100, animals: 48, contaminated: 12, "spill-outs-at-most": 1 }).map(([goal, amount]) => ({ goal, amount })),
  })),
};

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Ends in the pack's editor. */
export async function importPack(page, pack) {
  await page.goto("./#/packs/spill");
  await importFile(page, typeof pack === "string" || Buffer.isBuffer(pack) ? pack : JSON.stringify(pack, null, 2));
  await expect(page.locator(".pack-overview")).toBeAttached();
}

/** Opens the tile that has this text, has `change` work its sheet, and closes that. */
export async function edit(page, text, change) {
  await page.locator("button.card", { hasText: text }).first().click();
  await change(page.getByRole("dialog"));
  await done(page);
}

export async function done(page) {
  await button(page, "Done").click();
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** The text of the share sheet's first field, on its tab of this name. */
export async function shared(page, way) {
  await button(page, "Share").click();
  await button(page, way).click();
  await caughtUp(page);
  const text = await page.locator("dialog .copy-field textarea").inputValue();
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  return text;
}
