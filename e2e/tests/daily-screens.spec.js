// The screens of the daily game can be read and reached.
import { audit } from "../support/access.js";
import { expect, finish, sharedText, test } from "../support/daily.js";
import { expectLegible, STILL_PHONE } from "../support/legible.js";
import { at, close, LONG_NAMES, press, sheet, shown } from "../support/screens.js";

for (const [game, place] of [["deep-sea", 1], ["spill", 9]]) {
  test(`the daily ${game} is legible and accessible`, async ({ device }) => {
    test.slow();
    const friend = await device({ name: LONG_NAMES[1] });
    await friend.page.goto(`./#/daily/${game}`);
    await finish(friend.page, place);
    const link = (await sharedText(friend.page)).split("\n").at(-1).replace(/bots=\w+/, "bots=0");
    const { page, table } = await device({ hasTouch: true, ...STILL_PHONE.contextOptions });
    const begin = async () => {
      await page.goto(link);
      await expect(table.root).toHaveAttribute("data-phase", "choice");
    };
    const stops = [
      [[begin], { "the terms": [shown("[data-phase=choice] .daily-terms")] }],
      [[() => finish(page, game === "spill" ? place : 0)], {
        "the result": [shown("[data-par]")],
        "the comparison": sheet(press(".choice.go"), ".sides figure"),
        ...(game === "spill" ? {} : { "the text to share": [close, ...sheet(press(".share-result button"), ".daily-text")] }),
      }],
    ];
    const pages = [
      [[at("daily")], { "the calendar": [shown(".month .below-par, .month .above-par, .month .at-par")] }],
      [[at("")], { "the row for today": [shown(".today .streak")] }],
    ];
    // The terms are the same strip in both games, and a first roll has a link in its small print.
    const check = (view) => (view === "the terms" && game !== "spill") || audit(page, view);
    await expectLegible(table, game === "spill" ? stops : [...stops, ...pages], check);
  });
}
