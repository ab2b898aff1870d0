// Records of new games, as docs/formats.md lays them out: an address cannot name its players.
import { crc32 } from "node:zlib";

function word(value, bytes) {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64BE(BigInt(value));
  return [...buffer.subarray(-bytes)];
}

const counted = (bytes) => [bytes.length, ...bytes];

/** Seeded, and with a person in every seat. */
function newGame(game, setup, names, seed) {
  const [edition, isSeeded, date] = [1, 1, word(1_800_000_000, 4)];
  const id = word(crc32([game, setup, names, seed].join()), 8);
  const players = names.flatMap((name, colour) => [colour << 4, ...counted(Buffer.from(name))]);
  const header = [game, edition, isSeeded, ...id, ...date, ...date, ...word(seed, 8)];
  const body = [...header, names.length, ...players, ...counted(setup), ...word(0, 2)];
  const whole = Buffer.from([1, ...word(body.length + 7, 2), ...body]);
  return Buffer.from([...whole, ...word(crc32(whole), 4)]).toString("base64url");
}

/** The short game of Deep Sea, with the first seat to start. */
export const newDive = (names, seed) => newGame(1, [names.length, 1, 1], names, seed);

/** The Spill at its hardest, which ends soonest. */
export const newSpill = (names, seed) => newGame(2, [0x00, 0x11, 0x22, 0x33, 0, 3, 6], names, seed);
