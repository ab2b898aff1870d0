// What a tap costs the page's own thread, from a trace. `./x bench taps [DIST...]` sets other builds beside this one.
import { chromium } from "@playwright/test";
import { DIST, host } from "../support/host.js";
import { preferring, Table } from "../support/table.js";

const THROTTLE = Number(process.env.THROTTLE ?? 4);
const TAPS = 24;
const LONG_TASK_MILLIS = 50;
const GAMES = {
  "Deep Sea": ["deep-sea?seats=human,hard,hard,hard,hard,hard", preferring(/Turn back/, /Take it/)],
  "The Spill": ["spill?seats=human,bot,bot,bot&difficulty=easy", preferring(/^Re/, /^End turn/)],
};
const KINDS_OF_WORK = {
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  paint: ["PrePaint", "Paint", "Layerize", "Commit"],
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
/** Time on the processor, which other programs do not lengthen. A throttled thread spins, so that counts too. */
const millis = (events) => sum(events.map((event) => event.tdur ?? 0)) / 1000;

async function trace(browser, site, [address, pick]) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, baseURL: site.url, locale: "en-GB", serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  const table = new Table(page);
  await table.open(`${address}&seed=1&pace=fast`);
  await page.waitForFunction(() => window.tidetable.hasPart("extras"));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  // Playwright's own checks run on the page's thread, so the waiting and aiming are done here.
  for (let taps = 0; taps < TAPS; taps++) {
    const controls = await page.evaluate(controlsOnceAsked);
    if (!controls.length) break;
    await page.touchscreen.tap(...controls[pick(controls.map(({ label }) => label))].middle);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  return traceEvents;
}

/** Runs in the page. A button waits out a stray tap, and so does this. */
async function controlsOnceAsked() {
  const pause = () => new Promise((over) => setTimeout(over, 600));
  do await pause();
  while (document.querySelector("[data-phase=busy]"));
  await pause();
  return [...document.querySelectorAll(".prompt [data-step], .offer[data-step], .target")].map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { label: control.textContent, middle: [x + width / 2, y + height / 2] };
  });
}

/** A tap lasts from its click to the end of the next frame. */
function summarise(events) {
  const clicks = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "click");
  const own = events.filter(({ pid, tid, ph }) => pid === clicks[0].pid && tid === clicks[0].tid && ph === "X").sort((a, b) => a.ts - b.ts);
  const named = (among, names) => among.filter(({ name }) => names.includes(name));
  const [tasks, frames] = [named(own, ["RunTask"]), named(own, ["Commit"])];
  const taps = clicks.map((click) => {
    const end = frames.find(({ ts }) => ts > click.ts)?.ts ?? Infinity;
    return own.filter(({ ts, dur }) => ts + dur > click.ts && ts <= end);
  });
  const costs = taps.map((tap) => millis(named(tap, ["RunTask"])));
  const shares = Object.entries(KINDS_OF_WORK).map(([kind, names]) => {
    return `${kind} ${Math.round((100 * millis(named(taps.flat(), names))) / sum(costs))}%`;
  });
  const lengths = tasks.map((task) => millis([task]));
  return [
    `${costs.length} taps: median ${median(costs).toFixed(1)} ms, most ${Math.max(...costs).toFixed(1)} ms (${shares.join(", ")})`,
    `${lengths.filter((length) => length > LONG_TASK_MILLIS).length} tasks over ${LONG_TASK_MILLIS} ms`,
    `${(sum(lengths) / 1000).toFixed(1)} s in all`,
  ].join("; ");
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
for (const [game, play] of Object.entries(GAMES)) {
  for (const root of [DIST, ...process.argv.slice(2)]) {
    const site = await host({ root });
    console.log(`${game}, ${root === DIST ? "this build" : root}: ${summarise(await trace(browser, site, play))}`);
    site.close();
  }
}
await browser.close();
