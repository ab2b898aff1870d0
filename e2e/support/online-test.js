// Playwright's `test`, with relays and devices to be had, which all go when it ends.
import { BRISKLY, Device, Relay } from "./online.js";
import { test as base, expect } from "./test.js";

export { BRISKLY, expect };

export const DIVE = "deep-sea?dives=2&air=20&seats=";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  newRelay: async ({}, use) => {
    const relays = [];
    await use((writesPerMinute) => relays[relays.push(new Relay(writesPerMinute)) - 1].start());
    await Promise.all(relays.map((relay) => relay.stop()));
  },
  newDevice: async ({ browser }, use) => {
    const [devices, errors] = [[], []];
    await use(async (options) => {
      const device = await Device.create(browser, options);
      // The browser itself reports a relay that is down.
      const isFault = (message) => message.type() === "error" && !message.text().startsWith("WebSocket connection");
      device.context.on("console", (message) => isFault(message) && errors.push(message.text()));
      device.context.on("weberror", (error) => errors.push(String(error.error())));
      devices.push(device);
      return device;
    });
    await Promise.all(devices.map((device) => device.context.close()));
    expect(errors).toEqual([]);
  },
  /** Starts a game between Ana, who hosts, and Max. In The Spill each device has two seats. */
  pair: ({ newDevice }, use) =>
    use(async (game, relays, options) => {
      const [host, guest] = await Promise.all([newDevice(options), newDevice(options)]);
      const invite = await host.host(game, relays);
      await guest.join(invite, ...(game.startsWith("spill") ? ["Max", "Mia"] : ["Max"]));
      await host.start();
      await Promise.all([host, guest].map((device) => device.strip.waitFor()));
      return { host, guest, invite };
    }),
});

/** The device whose turn it is, and then the other. */
export async function byTurn(...devices) {
  const due = () => Promise.all(devices.map((device) => device.page.locator(".online-strip.due").count()));
  await expect.poll(async () => (await due()).sort()).toEqual([0, 1]);
  const [first, second] = (await due())[0] ? devices : devices.toReversed();
  await first.asked();
  return [first, second];
}

/** The Spill's set-up, for seats that alternate between two devices. */
export async function keepCards(host, guest) {
  for (const device of [host, guest, host, guest]) {
    await device.asked();
    const before = await device.table.steps();
    await device.table.controls.first().click();
    await expect(device.table.root).not.toHaveAttribute("data-steps", String(before));
  }
}

export async function expectAlike(first, ...others) {
  for (const other of others) await expect(other.table.root).toHaveAttribute("data-steps", String(await first.table.steps()));
}

export async function finish(...devices) {
  await Promise.all(devices.map((device) => device.playToEnd(BRISKLY)));
  const logs = await Promise.all(devices.map((device) => device.log()));
  expect(logs[0].length).toBeGreaterThan(10);
  for (const log of logs) expect(log).toEqual(logs[0]);
}
