// Yew stops for a timer once it has worked for 16 ms. So on a busy machine a screen can be on show
// before its effects have run, and a click's drawing can come a few tasks late.

/** Runs in every page, and keeps the timers with no delay that are still to fire. */
export function watchTimers() {
  const [set, clear] = [setTimeout, clearTimeout];
  const due = (window.dueTimers = new Set());
  window.setTimeout = (run, delay, ...given) => {
    if (delay > 0) return set(run, delay, ...given);
    const id = set(() => due.delete(id) && run(...given), window.takeLag?.());
    due.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    due.delete(id);
    clear(id);
  };
}

/** Runs in a page, and has Yew take every stop that it can, and a long one after any input. */
export function keepYewBusy() {
  const [now, { port1, port2 }] = [Date.now, new MessageChannel()];
  let [spent, lags] = [0, []];
  port1.onmessage = () => (spent = 0);
  Date.now = () => {
    if (spent === 0) port2.postMessage("task over");
    spent += 17;
    return now() + spent - 17;
  };
  for (const name of ["click", "keydown", "input", "hashchange"]) {
    addEventListener(name, (event) => event.isTrusted && (lags = [40]), true);
  }
  window.takeLag = () => lags.pop();
}

/** Waits until Yew has done all that it was asked to. `page` may also be a frame. */
export async function caughtUp(page) {
  await page.waitForFunction(() => !window.dueTimers?.size);
}
