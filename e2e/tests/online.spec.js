// Games between browser contexts, through real relays that limit how often they are written to.
import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { verifyEvent } from "nostr-tools/pure";
import { BRISKLY, byTurn, DIVE, expect, expectAlike, finish, keepCards, test } from "../support/online-test.js";

const TWO = `${DIVE}human,friend`;

test("a form that is drawn while the address changes ends with the new address's relays", async ({ page }) => {
  const asked = new Promise((hold) => page.route(/\.online\.wasm/, hold));
  await page.addInitScript(() => addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation()));
  await page.goto(`./#/host/${TWO}&relays=ws://127.0.0.1:1001`, { waitUntil: "commit" });
  const code = await asked;
  await page.locator("#app .splash").waitFor();
  await page.goto(`./#/host/${TWO}&relays=ws://127.0.0.1:1002`, { waitUntil: "commit" });
  await code.continue();
  await expect(page.locator(".disclosure")).toContainText("127.0.0.1:1001");
  await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
  await expect(page.locator(".disclosure")).toContainText("127.0.0.1:1002");
});

test("a dive with a friend, a bot and a watcher ends alike, and leads to a review and a rematch", async ({ newRelay, newDevice }) => {
  const [relay, host, guest, late] = await Promise.all([newRelay(), newDevice(), newDevice(), newDevice()]);
  await host.page.goto(`./#/host/${DIVE}human,friend,friend&hints=1&relays=${relay.url}&pace=instant`);
  await expect(host.page.locator(".disclosure")).toContainText(new URL(relay.url).host);
  await host.page.locator("[data-host]").click();
  const invite = await host.page.locator("[data-invite]").getAttribute("data-invite");

  await guest.page.goto(invite);
  await expect(guest.page.locator(".disclosure")).toContainText("IP address");
  expect(guest.sent).toEqual([]);
  const name = "<img src=x onerror=a()>";
  await guest.join(invite, name);
  await expect(host.page.locator(".online-seats")).toContainText(name);
  await expect(guest.page.locator(".terms")).toHaveText("No time limit. Hints are on. Odds are off.");
  await host.page.locator("[data-start]").click();
  await guest.strip.waitFor();
  await late.join(invite, "Late");
  await expect(late.strip).toContainText("You are watching");
  await expect(guest.button("Hint")).toBeVisible();

  await guest.button("Say something").click();
  await guest.button("Hello!").click();
  await expect(host.page.locator(".online-news")).toHaveText(`${name}: Hello!`);
  await finish(host, guest, late);

  const events = [host, guest].flatMap((device) => device.writes.map(({ message }) => message[1]));
  expect(events.length).toBeGreaterThan(6);
  expect(events.filter((event) => !verifyEvent(event) || atob(event.content).includes("onerror"))).toEqual([]);

  await guest.table.choice("Review").click();
  await guest.page.locator(".review").getByRole("button", { name: /Back|Close/ }).first().click();
  await guest.table.choice("Rematch").click();
  await expect(host.strip).toContainText(`Rematch? Asked by ${name}`);
  await host.table.choice("Rematch").click();
  await host.start();
  const [first, second] = await byTurn(host, guest);
  await first.playTurn(BRISKLY);
  await second.asked();

  await guest.page.goto("./#/saved");
  await expect(guest.page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  await expect(guest.page.locator("main")).toContainText(name);
});

test("a crew points, undoes until the turn is sent, reloads on both sides and finishes The Spill", async ({ newRelay, pair }) => {
  const { host, guest } = await pair("spill?seats=human,friend&difficulty=hard", [await newRelay()]);
  const endTurn = [/^End turn/];
  for (const device of [host, guest]) await expect(device.button("Hint")).toHaveCount(0);
  await keepCards(host, guest);
  const [player, friend] = await byTurn(host, guest);

  await friend.page.locator('.wedge[aria-label^="East 3"]').click();
  await expect(player.page.locator(".online-news")).toContainText("points at East 3");
  const before = await player.table.steps();
  await player.page.locator(".sail").first().click();
  await expect(player.table.root).toHaveAttribute("data-steps", String(before + 1));
  await player.page.reload();
  await player.button("Undo").click();
  await expect(player.table.root).toHaveAttribute("data-steps", String(before));
  await player.playTurn(endTurn);
  await expect(player.button("Undo")).toBeDisabled();
  await friend.page.reload();
  await Promise.all([host, guest].map((device) => device.playToEnd(endTurn)));
  expect(await guest.log()).toEqual(await host.log());
});

test("two devices that are never online together play by the home screen's list", async ({ newRelay, newDevice }) => {
  const [relay, host, guest] = await Promise.all([newRelay(), newDevice(), newDevice()]);
  const comeBack = async (device, state) => {
    await device.openTab("./#/");
    const card = device.page.locator("[data-room]");
    await expect(card).toContainText(state);
    await device.page.goto(`./#/room/${await card.getAttribute("data-room")}?pace=instant`);
  };
  const goAway = async (device) => {
    const isReadBack = ({ message }) => message[1] === "check" && message[2]?.id === device.writes.at(-1)?.message[1].id;
    await expect.poll(() => device.writes.length > 0 && device.heard.some(isReadBack)).toBe(true);
    await device.page.close();
  };
  const invite = await host.host("spill?seats=human,friend", [relay]);
  await goAway(host);
  await guest.join(invite, "Max", "Mia");
  await goAway(guest);
  await comeBack(host, "Lobby");
  await host.start();
  for (const [player, next] of [[host, guest], [guest, host], [host, guest]]) {
    await player.asked();
    await player.playTurn();
    await player.delivered();
    const steps = await player.table.steps();
    await goAway(player);
    await comeBack(next, "Your turn");
    await expect(next.page).toHaveTitle("Your turn · Tidetable");
    await expect(next.table.root).toHaveAttribute("data-steps", String(steps));
  }
});

test("a game outlasts a relay that runs out of patience, one that dies and one that forgets", async ({ newRelay, pair }) => {
  const [strict, dying, forgetful] = await Promise.all([newRelay(1), newRelay(), newRelay()]);
  const { host, guest } = await pair(TWO, [strict, dying, forgetful]);
  const takeTurn = async () => {
    const [player] = await byTurn(host, guest);
    await player.playTurn(BRISKLY);
    return player;
  };
  await takeTurn();
  await dying.stop();
  await takeTurn();
  await forgetful.stop();
  await forgetful.start();
  await finish(host, guest);
  expect([...host.heard, ...guest.heard].some(({ message }) => /^rate-limited/.test(message[3]))).toBe(true);
});

test("with no relay a turn goes by link, and one that was kept is sent later", async ({ newRelay, pair }) => {
  const relay = await newRelay();
  const { host, guest } = await pair(TWO, [relay]);
  const [first, second] = await byTurn(host, guest);
  await relay.stop();
  await first.playTurn(BRISKLY);
  await expect(first.strip).toContainText("Not delivered yet");
  await first.button("Send the turn by link").click();
  const link = await first.page.locator("dialog textarea").inputValue();
  await first.button("Close").click();
  for (let times = 0; times < 2; times++) {
    await second.page.goto(`${link}?pace=instant`);
    await expect(second.page).toHaveURL(/#\/room\//);
    await expectAlike(first, second);
  }
  await second.asked();
  await second.playTurn(BRISKLY);
  await second.page.goto("./#/");
  await expect(second.page.locator("[data-room]")).toContainText("Not delivered yet");
  await relay.start();
  for (const { page } of [first, second]) await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(first.strip).toContainText("Your turn");
});

test("a bot stands in until the player is back, and plays on for one who leaves", async ({ newRelay, pair }) => {
  const { host, guest } = await pair(`${TWO}&limit=1s`, [await newRelay()]);
  const [absent, waiting] = await byTurn(host, guest);
  const address = absent.page.url();
  await absent.page.close();
  await waiting.button("Let a bot stand in").click();
  await expect(waiting.strip).toContainText("Your turn");

  await absent.openTab(address);
  await expect(absent.strip).toContainText("A bot stood in");
  await waiting.button("Online game").click();
  await expect(waiting.page.locator(".online-seats")).not.toContainText("Away");
  await waiting.button("Close").click();
  await waiting.playTurn(BRISKLY);
  await expect(absent.strip).toContainText("Your turn");

  await (await absent.menu("Leave")).getByRole("button").click();
  await waiting.playToEnd(BRISKLY);
  await expect.poll(() => absent.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("room:")))).toEqual([]);
});

test("a seat moves by its link with the same roll, and only the last tab plays", async ({ newRelay, newDevice, pair }) => {
  const { host, guest } = await pair(TWO, [await newRelay()]);
  const [old, friend] = await byTurn(host, guest);
  const link = await (await old.menu("Move my seat")).locator("textarea").inputValue();
  await old.button("Close").click();
  const roll = async (device) => {
    await device.asked();
    await device.table.press(/^Roll/);
    return device.log();
  };
  const rolled = await roll(old);
  const other = await newDevice();
  await other.join(link);
  expect(await roll(other)).toEqual(rolled);
  await expect(old.strip).toContainText("Your seat is on another device");

  const firstTab = other.page;
  await other.openTab(firstTab.url());
  await expect(firstTab.getByRole("button", { name: "Play here" })).toBeVisible();
  await other.asked();
  await other.playTurn(BRISKLY);
  await expect(friend.strip).toContainText("Your turn");
});

test("a turn that comes while the tab is hidden shows in the title, the badge and a notification", async ({ newRelay, pair }) => {
  const { host, guest } = await pair(TWO, [await newRelay()]);
  const [player, { page, ...friend }] = await byTurn(host, guest);
  await page.evaluate(() => {
    window.told = [];
    Notification.requestPermission = async () => "granted";
    navigator.setAppBadge = async (count) => void (window.badge = count);
    navigator.serviceWorker.getRegistration = async () => ({ showNotification: async (title, { body }) => window.told.push([title, body]) });
    Object.defineProperty(document, "hidden", { value: true });
  });
  await friend.strip.getByRole("button", { name: "Online game" }).click();
  await page.getByRole("switch", { name: "Notify me" }).click();
  await expect(page.getByRole("switch", { name: "Notify me" })).toBeChecked();
  await expect(page).toHaveTitle("Tidetable");
  await player.playTurn(BRISKLY);
  await expect(page).toHaveTitle("Your turn · Tidetable");
  await expect.poll(() => page.evaluate(() => [window.badge, window.told])).toEqual([1, [["Your turn", "Deep Sea Adventure"]]]);
});

test("the set-up form leads to a lobby on the player's own relays, whose QR code is the invite", async ({ newRelay, newDevice }) => {
  const [relay, { page, sent }] = await Promise.all([newRelay(), newDevice()]);
  await page.goto("./");
  await page.getByRole("button", { name: "Play online" }).click();
  await page.getByText("Relays", { exact: true }).click();
  await page.getByLabel("Their addresses").fill("http://wrong");
  await expect(page.getByRole("alert")).toContainText("“http://wrong” is not a relay’s address");
  await expect(page.locator("[data-host]")).toBeDisabled();
  await page.getByLabel("Their addresses").fill(relay.url);
  await page.reload();
  await expect(page.locator(".disclosure")).toContainText(`relays ${new URL(relay.url).host}, which`);
  expect(sent).toEqual([]);
  await page.locator("[data-host]").click();
  const side = 400;
  const pixels = await page.locator(".qr").evaluate((qr, side) => {
    const context = new OffscreenCanvas(side, side).getContext("2d");
    const { x, y, width } = qr.viewBox.baseVal;
    context.fillStyle = getComputedStyle(qr).backgroundColor;
    context.fillRect(0, 0, side, side);
    context.scale(side / width, side / width);
    context.translate(-x, -y);
    context.fillStyle = getComputedStyle(qr).fill;
    context.fill(new Path2D(qr.firstChild.getAttribute("d")));
    return context.getImageData(0, 0, side, side).data;
  }, side);
  expect(jsQR(pixels, side, side).data).toBe(await page.locator("[data-invite]").getAttribute("data-invite"));
});

test("an embed goes online only on a click, each time, and leaves the reader's games alone", async ({ newRelay, newDevice }) => {
  const [relay, { page, sent }] = await Promise.all([newRelay(), newDevice()]);
  await page.goto(`./#/host/${TWO}&relays=${relay.url}&embed=1`);
  await page.locator("[data-host]").waitFor();
  expect(sent).toEqual([]);
  await page.locator("[data-host]").click();
  await expect(page.getByRole("heading", { name: "Send your friends this link" })).toBeVisible();
  await page.reload();
  sent.length = 0;
  await expect(page.getByText("Continuing connects")).toBeVisible();
  expect(sent).toEqual([]);
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.locator("[data-invite]")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":room:")))).toEqual([]);
});

test("a mistake in an online address is named", async ({ page }) => {
  for (const [address, cause] of [
    ["host/deep-sea?seats=human,pal", "It can be: friend, human"],
    ["host/spill?relays=example.org", "“example.org” is not a relay’s address"],
    ["host/spill?relays=", "1 to 8 relays"],
    ["host/spill?limit=soon", "“limit” cannot be “soon”"],
    ["host/spill?seed=1", "“seed” is not a parameter here"],
    ["host/chess", "There is no game called “chess”"],
    ["join/AQhkZWVwLXNlYZ6r", "cut short"],
    ["room/00000000000000ff", "Ask a player for the invite link"],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.locator("main [role=alert]")).toContainText(cause);
  }
});

test("an independent Nostr library verifies the golden events", async () => {
  const rooms = JSON.parse(await readFile(new URL("../../golden/online-1/rooms.json", import.meta.url), "utf8"));
  const altered = { ...rooms[0].event, created_at: 1 };
  expect([...rooms.map(({ event }) => event), altered].map((event) => verifyEvent(event))).toEqual([true, true, false]);
});
