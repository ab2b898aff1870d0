// Every word can be read: on every screen and sheet, in every language, at three sizes.
import { expectLegible, skipPainting, STILL_PHONE } from "../support/legible.js";
import { TOURS } from "../support/screens.js";
import { test } from "../support/test.js";

test.use(STILL_PHONE);

for (const [name, stops] of Object.entries(TOURS)) {
  test(`no text is covered or cut in ${name}`, async ({ page, table }) => {
    test.slow();
    await skipPainting(page);
    await expectLegible(table, stops);
  });
}
