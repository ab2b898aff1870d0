// A way to every screen and sheet, with names as long as they can be.
import { newDive, newSpill } from "./records.js";
import { preferring } from "./table.js";
import { expect } from "./test.js";
import { drawn } from "./text.js";
import { caughtUp } from "./yew.js";

export const LANGUAGES = ["en", "tr", "zh-Hant", "ja", "fr", "es"];

export const LONG_NAMES = [
  "Margaret Wolstenholme-Wu",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "海底探險家海底探險家海底探險家海底探險家海底探險",
  "Bartholomew Featherstone",
  "Gülümser Karaosmanoğlu 2",
  "Anne-Sophie de Montaigne",
];

const FOUR = LONG_NAMES.slice(0, 4);

// Controls are found by class, which is the same in every language.
export const press = (selector) => (page) => page.locator(selector).first().dispatchEvent("click");
export const shown = (selector) => (page) => expect(page.locator(selector).first()).toBeAttached({ timeout: 60_000 });
const key = (name) => (page) => page.keyboard.press(name);
export const sheet = (open, content = ".sheet-body") => [open, shown(`dialog[open] ${content}`)];
const way = (place, content) => sheet(press(`.sheet-body > .segmented > :nth-child(${place})`), content);
export const close = async (page) => {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
};

/** A box has no button while its form stands beside it. */
const setUp = (place) => (page) =>
  page.evaluate((place) => document.querySelector(`.box:nth-child(${place}) .pick`)?.click(), place);

export const at = (address) => (table) => table.page.goto(`./#/${address}`);
const until = (question, ...wishes) => (table) => table.playUntil(question, preferring(...wishes));
const toTheEnd = (...wishes) => (table) => table.play(preferring(...wishes));
const begin = (record) => async (table) => {
  await table.page.goto(`./#/continue/${record}/?pace=instant`);
  await expect(table.page).toHaveURL(/#\/game\//);
};

/** Goes from a saved game's address to another of the same game. */
const turnTo = (screen, query = "") => ({ page }) =>
  page.goto(page.url().replace(/#\/\w+\/(\w+).*/, `#/${screen}/$1${query}`));

/** Follows the link on one of the share sheet's tabs. */
const follow = (tab) => async ({ page }) => {
  await press(".bar .is-share")(page);
  await page.getByRole("button", { name: tab, exact: true }).click();
  await caughtUp(page);
  await page.goto(await page.locator("dialog .copy-field textarea").first().inputValue());
};

const annotate = async ({ page }) => {
  await press(".bar .is-share")(page);
  await page.getByRole("button", { name: "Annotate the game" }).click();
  await page.getByLabel("Question to the reader").fill("Deeper, or back?");
  await page.getByRole("button", { name: "Begin here" }).click();
};
const followFigure = async ({ page }) => {
  await press(".studio > header .go")(page);
  await page.goto(await page.locator("dialog .copy-field textarea").inputValue());
};

const TABLE = [shown("[data-phase=choice], [data-phase=over]")];
const REVIEW = [shown(".review[data-rated=true]")];
const HOMEWARD = [/Turn back/, /Take it/];
const IDLE = [/End turn anyway/, /End turn/];

/**
 * Each tour is a list of stops. A stop is the steps that reach an address, in English, and then its
 * views: each a name, and the steps that open it from the view before, in any language.
 */
export const TOURS = {
  "the home screen": [
    [[begin(newDive(FOUR, 1)), at("")], {
      "the boxes": [shown(".pick")],
      "Deep Sea's set-up": [setUp(1), shown(".add-seat")],
      "The Spill's quick start": [setUp(2), shown(".spill-setup"), press(".spill-setup > .segmented > *"), shown(".primer")],
      "The Spill's set-up": [setUp(2), shown(".spill-setup"), press(".spill-setup > .segmented > :last-child"), shown(".posting")],
      "the home menu": [key("Escape"), ...sheet(press(".masthead .is-menu"), "select")],
    }],
    [[at("play/deep-sea?air=30")], { "a mistake": [shown("main [role=alert]")] }],
    [[at("rules/spill")], { "a rulebook's page": [shown(".rules-page .card")] }],
    [[at("editor")], { "the editor": [shown(".editor-view .sea")] }],
    [[at("learn/deep-sea?pace=instant")], { "a lesson in Deep Sea": [shown(".deep-sea .lesson small")] }],
    [[at("learn/spill?pace=instant")], { "a lesson in The Spill": [shown(".spill .lesson small")] }],
  ],
  "the analysis board": [
    [[at(`analyse/${newDive(FOUR, 1)}/`)], { "picking the dice": [shown(".option-row .estimate")] }],
    [[at("analyse/deep-sea?by=load")], {
      "a choice": [press(".desk > .segmented > :first-child"), shown(".option-row .estimate")],
      "a plot": [press(".desk > .segmented > :nth-child(2)"), shown(".stretches li")],
      "editing in place": [press(".desk > .segmented > :nth-child(3)"), shown(".edit-status")],
      "the board's menu": sheet(press(".analysis .is-menu"), ".copy-field"),
    }],
    [[at("analyse/spill")], { "a turn of The Spill": [shown(".odds-lines small")] }],
    [[at("editor/spill")], { "The Spill's editor": [shown(".editor-view .ring")] }],
  ],
  "Deep Sea's table": [
    [[begin(newDive(LONG_NAMES, 1)), until(/deeper or back/, /Take it/)], { "six divers": TABLE }],
    [[at("play/deep-sea?boost=1&seed=3&pace=instant"), until(/deeper or back/, /Take it/)], {
      "the odds under Boost": [shown(".odds[aria-label]")],
      "the odds in full": sheet(press(".odds-more"), ".both-counts"),
    }],
    [[begin(newDive(FOUR, 1)), until(/is over/, ...HOMEWARD)], { "a dive's summary": TABLE }],
    [[until(/deeper or back/, /Take it/)], {
      "four divers": TABLE,
      "a diver": sheet(press(".player")),
      "the log": [close, ...sheet(press(".bar .is-log"))],
      "the menu": [close, ...sheet(press(".bar .is-menu"))],
      "the shortcuts": [close, ...sheet(key("?"), ".keys")],
      "sharing a link": [close, ...sheet(press(".bar .is-share"))],
      "sharing an embed": way(2, ".embed-maker"),
      "sharing a puzzle": way(3, ".written"),
      "Deep Sea's rules": [close, press(".bar .is-book"), shown(".pages")],
      "a hint in Deep Sea": [close, press(".bar .is-hint"), shown(".hint .orders")],
    }],
    [[follow("Puzzle")], {
      "a puzzle in Deep Sea": [shown(".puzzle [data-phase=choice]")],
      "a puzzle's answer": sheet(press(".choice[data-step]"), ".rated .share"),
    }],
  ],
  "what follows Deep Sea": [
    [[begin(newDive(FOUR, 2)), toTheEnd(...HOMEWARD)], { "Deep Sea's result": [shown(".result")] }],
    [[turnTo("review")], { "Deep Sea's review": REVIEW }],
    [[turnTo("replay", "?step=30")], {
      "Deep Sea's replay": [shown(".transport")],
      "playing on": sheet(press(".transport .choice")),
    }],
    [[follow("Link")], { "a shared game": [shown("main")] }],
    [[at("saved")], { "saved games": [shown(".saved-game")] }],
    [[at("record")], { "your record": [shown(".your-record .slate")] }],
  ],
  "a writer's figures": [
    [[begin(newDive(FOUR, 1)), until(/deeper or back/, /Take it/), annotate], {
      "writing a figure": [shown(".studio .figure-answer")],
      "a figure's picture": [...sheet(press(".studio > header .go")), ...way(3, ".snapshot img")],
    }],
    [[followFigure], { "an annotated game": [shown(".figure-answers")] }],
    [[at("drafts")], { drafts: [shown(".drafts li")] }],
  ],
  "The Spill": [
    [[begin(newSpill(FOUR, 3))], { "keeping a card": [shown(".offers")] }],
    [[until(/points left/)], {
      "a turn": TABLE,
      "a specialist": sheet(press(".member")),
      "the goals": [close, ...sheet(press(".of-goals"))],
      "the dangers": [close, ...sheet(press(".of-dangers"))],
      "the cards": [close, ...sheet(press(".team .card"))],
      "The Spill's rules": [close, press(".bar .is-book"), shown(".pages")],
      "a hint in The Spill": [close, press(".bar .is-hint"), shown(".hint .orders")],
    }],
    [[follow("Puzzle")], { "a puzzle in The Spill": [shown(".puzzle [data-phase=choice]")] }],
    [[begin(newSpill(FOUR, 4)), toTheEnd(...IDLE)], { "The Spill's result": [shown(".result")] }],
    [[turnTo("review")], { "The Spill's review": REVIEW }],
    [[turnTo("replay", "?step=40")], { "The Spill's replay": [shown(".transport")] }],
  ],
};

/** Opens the same address in another language, without loading the page again. */
async function speak(page, language) {
  if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  await page.evaluate((language) => {
    // An address with a mistake in it is told in the browser's language.
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    const [path, query] = location.hash.split("?");
    const parameters = new URLSearchParams(query);
    parameters.set("lang", language);
    location.hash = `${path}?${parameters}`;
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

/** Calls `look(view, language)` at each view of a tour. English, which the steps need, comes last. */
export async function tour(table, stops, languages, look) {
  const { page } = table;
  for (const [steps, views] of stops) {
    for (const step of steps) await step(table);
    for (const language of languages.toReversed()) {
      await speak(page, language);
      await drawn(page);
      for (const [view, opening] of Object.entries(views)) {
        for (const step of opening) await step(page);
        await look(view, language);
      }
    }
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  }
}
