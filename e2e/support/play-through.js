/**
 * Runs inside a page, so that any browser's driver can use it. Presses controls at random, the same
 * way every run, until the game is over, and gives the record's length.
 */
export async function playThrough() {
  const settled = () => document.querySelector("[data-phase=choice], [data-phase=over]");
  const changed = () =>
    new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
  for (let state = 1; ; ) {
    while (!settled()) await changed();
    const { phase, steps } = settled().dataset;
    if (phase === "over") return Number(steps);
    const shown = [...document.querySelectorAll("[data-step]")].filter((control) => control.getClientRects().length > 0);
    const endTurn = shown.find((control) => control.textContent.startsWith("End turn"));
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const control = (state >>> 28) < 4 && endTurn ? endTurn : shown[(state >>> 16) % shown.length];
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((next) => setTimeout(next));
  }
}
