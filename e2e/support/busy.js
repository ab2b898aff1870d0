// A busy machine, on demand. Yew stops for a timer once it has worked for 16 ms, so a table can be
// on show before its effects have run, and a click's drawing can come a few tasks late.

/** Runs in a page, and has Yew take every stop that it can. */
export function keepYewBusy() {
  const [now, { port1, port2 }] = [Date.now, new MessageChannel()];
  let spent = 0;
  port1.onmessage = () => (spent = 0);
  Date.now = () => {
    if (spent === 0) port2.postMessage("task over");
    spent += 17;
    return now() + spent - 17;
  };
}
