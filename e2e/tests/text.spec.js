// Every word can be read: on every screen and sheet, in every language, at three sizes.
import { LANGUAGES, TOURS, tour } from "../support/screens.js";
import { expect, test } from "../support/test.js";
import { textFaults } from "../support/text.js";

const WINDOWS = {
  phone: { width: 390, height: 664 },
  embed: { width: 680, height: 520 },
  desktop: { width: 1280, height: 800 },
};

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

/** A phone zooms in on any field whose text is under 16 px. */
function smallFields(page) {
  return page.locator("input[type=text], textarea, select").evaluateAll((fields) =>
    fields
      .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => `.${field.parentElement.classList[0]} ${field.localName} is under 16 px`),
  );
}

/** Only the layout counts here, so nothing is painted, and an embed's preview stays empty. */
async function skipPainting(page) {
  await page.addInitScript(() => {
    if (window !== top) return window.stop();
    const unpainted = new CSSStyleSheet();
    unpainted.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets.push(unpainted);
  });
}

for (const [name, stops] of Object.entries(TOURS)) {
  test(`no text is covered or cut in ${name}`, async ({ page, table }) => {
    test.slow();
    const browser = await page.context().newCDPSession(page);
    const setFont = (standard) => browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await skipPainting(page);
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
      if (language !== "en") return;
      found.push(...(await smallFields(page)).map((fault) => `${view}: ${fault}`));
      await setFont(32);
      await lookInEveryWindow(`${view}, 32 px font`);
      await setFont(16);
    });
    expect(found).toEqual([]);
  });
}
