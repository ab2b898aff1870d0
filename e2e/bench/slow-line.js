// Lighthouse's slow network, as a relay in front of a host on this machine. Unlike the browser's own
// throttling, it is one line that the page, its workers and its service worker all share.
import { connect, createServer } from "node:net";

const ROUND_TRIP_MILLIS = 150;
const BYTES_A_MILLI = (1638.4 * 1024) / 8 / 1000;
const PACKET_BYTES = 1460;

/** Resolves to `{ url, close }`, where `url` leads to `site` over the line. */
export async function slowLine(site) {
  /** Each connection's packets that wait for the line. They take turns. */
  const waiting = new Map();
  let freeAt = 0;
  const sending = setInterval(() => {
    while (waiting.size > 0 && freeAt <= performance.now()) {
      const [[browser, packets]] = waiting;
      const packet = packets.shift();
      waiting.delete(browser);
      if (packets.length > 0) waiting.set(browser, packets);
      freeAt += packet.length / BYTES_A_MILLI;
      setTimeout(() => browser.write(packet), ROUND_TRIP_MILLIS / 2);
    }
  }, 4);

  const relay = createServer({ noDelay: true }, (browser) => {
    const host = connect(new URL(site.url).port, "127.0.0.1");
    // A new connection takes a round trip, and TLS another.
    const openAt = performance.now() + 2 * ROUND_TRIP_MILLIS;
    browser.on("data", (request) => {
      setTimeout(() => host.write(request), Math.max(0, openAt - performance.now()) + ROUND_TRIP_MILLIS / 2);
    });
    host.on("data", (bytes) => {
      if (waiting.size === 0) freeAt = Math.max(freeAt, performance.now());
      const packets = waiting.get(browser) ?? [];
      for (let at = 0; at < bytes.length; at += PACKET_BYTES) packets.push(bytes.subarray(at, at + PACKET_BYTES));
      waiting.set(browser, packets);
    });
    for (const [one, other] of [[browser, host], [host, browser]]) {
      one.on("error", () => {}).on("close", () => (waiting.delete(browser), other.destroy()));
    }
  });
  await new Promise((listening) => relay.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    close() {
      clearInterval(sending);
      relay.close();
    },
  };
}
