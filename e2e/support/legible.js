// Whether every word on a tour can be read: in every language, at three sizes, and in a large font.
import { OWNERS_WORDS } from "./packs.js";
import { LANGUAGES, tour } from "./screens.js";
import { expect } from "./test.js";
import { textFaults } from "./text.js";

/** For `test.use`. */
export const STILL_PHONE = { hasTouch: true, contextOptions: { reducedMotion: "reduce" } };

const WINDOWS = {
  phone: { width: 390, height: 664 },
  embed: { width: 680, height: 520 },
  desktop: { width: 1280, height: 800 },
};

/** A phone zooms in on any field whose text is under 16 px. */
function smallFields(page) {
  return page.locator("input[type=text], textarea, select").evaluateAll((fields) =>
    fields
      .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => `.${field.parentElement.classList[0]} ${field.localName} is under 16 px`),
  );
}

/** Finds what a change of language has left behind, where the two are in different scripts. */
async function staleWords(page, language) {
  const stranger = { en: /.*[ぁ-ん].*/g, ja: /.*\p{Ll}{2,} \p{Ll}{2,} \p{Ll}{2,}.*/gu }[language];
  const lines = stranger && (await page.locator("#app").innerText()).match(stranger);
  return (lines ?? []).filter((line) => !OWNERS_WORDS.test(line));
}

/** Only the layout counts here, so nothing is painted, and an embed's preview stays empty. */
export async function skipPainting(page) {
  await page.addInitScript(() => {
    if (window !== top) return window.stop();
    const unpainted = new CSSStyleSheet();
    unpainted.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets.push(unpainted);
  });
}

/** `stops` are as in `TOURS`. `alsoInEnglish(view)` is called once at each view. */
export async function expectLegible(table, stops, alsoInEnglish = () => {}) {
  const { page } = table;
  const browser = await page.context().newCDPSession(page);
  const setFont = (standard) => browser.send("Page.setFontSizes", { fontSizes: { standard } });
  const [found, windows] = [[], Object.entries(WINDOWS)];
  const lookInEveryWindow = async (where) => {
    // To and fro, so that each look begins in the window that the last one left.
    for (const [window, size] of windows.reverse()) {
      await page.setViewportSize(size);
      found.push(...(await textFaults(page)).map((fault) => `${where}, ${window}: ${fault}`));
    }
  };
  await tour(table, stops, LANGUAGES, async (view, language) => {
    await lookInEveryWindow(`${view}, ${language}`);
    found.push(...(await staleWords(page, language)).map((line) => `${view}, ${language}: "${line}" is in another language`));
    if (language !== "en") return;
    found.push(...(await smallFields(page)).map((fault) => `${view}: ${fault}`));
    await setFont(32);
    await lookInEveryWindow(`${view}, 32 px font`);
    await setFont(16);
    await alsoInEnglish(view);
  });
  expect(found).toEqual([]);
}
