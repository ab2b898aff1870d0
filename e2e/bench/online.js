// Measures games between browser contexts, with relays on this machine. `./x bench online [SECTION]`
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "../support/host.js";
import { BRISKLY, Device, Relay } from "../support/online.js";
import { report } from "../support/report.js";

const site = await host({ change: ({ headers, body }) => ({ headers: { ...headers, "content-encoding": "gzip" }, body: gzipSync(body) }) });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const PHONE = { viewport: { width: 390, height: 664 }, baseURL: site.url, locale: "en-GB", serviceWorkers: "block" };

/** Seats `count` devices at a dive, and has `play(devices, relays)` play it. */
async function atTable(count, relays, play) {
  await Promise.all(relays.map((relay) => relay.start()));
  const devices = await Promise.all(Array.from({ length: count }, () => Device.create(browser, PHONE)));
  try {
    const invite = await devices[0].host(`deep-sea?seats=human${",friend".repeat(count - 1)}`, relays);
    for (const guest of devices.slice(1)) await guest.join(invite);
    await devices[0].start();
    await Promise.all(devices.map((device) => device.strip.waitFor()));
    await play(devices, relays);
  } finally {
    await Promise.all([...devices.map((device) => device.context.close()), ...relays.map((relay) => relay.stop())]);
  }
}

/** Runs in a page: notes each click, and the end of the frame that shows each length of the record. */
function keepTimes() {
  const table = document.querySelector("[data-steps]");
  Object.assign(window, { clicks: [], shown: [] });
  addEventListener("click", () => window.clicks.push({ at: Date.now(), steps: Number(table.dataset.steps) }), true);
  new MutationObserver(() => {
    const steps = Number(table.dataset.steps);
    requestAnimationFrame(() => setTimeout(() => window.shown.push({ at: Date.now(), steps })));
  }).observe(table, { attributeFilter: ["data-steps"] });
}

/** From the last click of a turn to the frame on the other screen that has it. */
async function latency() {
  const times = [];
  for (let game = 0; game < 5; game++) {
    await atTable(2, [new Relay(600)], async (devices) => {
      await Promise.all(devices.map(({ page }) => page.evaluate(keepTimes)));
      await Promise.all(devices.map((device) => device.playToEnd(BRISKLY)));
      const kept = await Promise.all(devices.map(({ page }) => page.evaluate(() => ({ clicks: window.clicks, shown: window.shown }))));
      for (const [player, friend] of [kept, kept.toReversed()]) {
        const own = ({ at, steps }, clicks) => clicks.findLast((click) => click.at <= at && click.steps < steps);
        for (const [index, frame] of friend.shown.entries()) {
          const click = own(frame, player.clicks);
          if (click?.steps >= friend.shown[index - 1]?.steps) times.push(frame.at - click.at);
        }
      }
    });
  }
  report("A turn on the other screen", times);
}

/** The most writes in any minute, and how many a burst of 10 and then 2 in 3 minutes would refuse. */
function pressure(writes) {
  const times = writes.map(({ at }) => at).toSorted((a, b) => a - b);
  let [allowance, refused] = [10, 0];
  for (const [index, at] of times.entries()) {
    allowance = Math.min(10, allowance + (at - (times[index - 1] ?? at)) / 90_000);
    if (allowance >= 1) allowance--;
    else refused++;
  }
  return { inAMinute: Math.max(0, ...times.map((at) => times.filter((other) => other >= at && other < at + 60_000).length)), refused };
}

/** Six devices and five relays that take six writes a minute, with a turn every four seconds. */
function sixPlayers() {
  return atTable(6, Array.from({ length: 5 }, () => new Relay(6)), async (devices, relays) => {
    const began = Date.now();
    for (let isOver = false; !isOver; ) {
      const pause = sleep(4_000);
      const due = await Promise.all(devices.map(({ page }) => page.locator(".online-strip.due").count()));
      await devices[due.indexOf(1)]?.playTurn(BRISKLY);
      await pause;
      isOver = (await devices[0].strip.textContent()).includes("Game over");
    }
    const onEachRelay = (writes) => relays.map(({ url }) => pressure(writes.filter(({ relay }) => relay === `${url}/`)));
    const sum = (what, found) => console.log(`${what}: at most ${Math.max(...found.map((it) => it.inAMinute))} a minute on a relay, and the stricter limit would refuse ${found.reduce((all, it) => all + it.refused, 0)}`);
    const writes = devices.flatMap((device) => device.writes);
    const refused = devices.flatMap((device) => device.heard).filter(({ message }) => message[0] === "OK" && !message[2]);
    const longest = Math.max(...writes.map(({ message }) => JSON.stringify(message).length));
    console.log(`Six players: ${Math.round((Date.now() - began) / 1000)} s, ${writes.length} writes, ${refused.length} refused, the longest ${longest} bytes`);
    sum("Each at an address of its own", devices.flatMap((device) => onEachRelay(device.writes)));
    sum("All at one address", onEachRelay(writes));
  });
}

/** From opening the invite with nothing cached to being seated, on a slow phone, less the typing. */
async function joining() {
  const [relay, times] = [await new Relay().start(), []];
  for (let run = 0; run < 5; run++) {
    const [hosting, guest] = await Promise.all([Device.create(browser, PHONE), Device.create(browser, PHONE)]);
    const invite = await hosting.host("deep-sea?seats=human,friend", [relay]);
    const tools = await guest.context.newCDPSession(guest.page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await tools.send("Network.enable");
    await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
    const began = Date.now();
    await guest.join(invite, "Max");
    await guest.page.getByText("You are in").waitFor();
    times.push(Date.now() - began);
    await Promise.all([hosting.context.close(), guest.context.close()]);
  }
  await relay.stop();
  report("Joining at 1.6 Mbit/s", times);
}

for (const [name, section] of Object.entries({ latency, sixPlayers, joining })) {
  if (!process.argv[2] || process.argv[2] === name) await section();
}
await browser.close();
site.close();
