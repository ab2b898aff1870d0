// Plays The Spill by clicking on its board, and follows a crew's log move for move.

export class Crew {
  constructor(table) {
    this.table = table;
    this.page = table.page;
  }

  sector(name) {
    return this.page.locator(`.ring .wedge[aria-label^="${name}:"]`);
  }

  /** The whole log, oldest line first. */
  async log() {
    await this.page.getByRole("button", { name: "Log", exact: true }).click();
    await this.page.locator("dialog[open] .log li").first().waitFor();
    const lines = await this.page.locator("dialog .log li > :last-child").allTextContents();
    await this.page.getByRole("button", { name: "Close" }).click();
    return lines;
  }

  async asks(question) {
    return question.test(await this.table.question.textContent());
  }

  async endTurn() {
    await this.table.press(/^End turn/);
    if (await this.asks(/^End the turn/)) await this.table.press("End turn anyway");
  }

  /** Picks a sector, and presses a choice there unless the one click has done it. */
  async actIn(sector, choice) {
    const steps = await this.table.steps();
    await this.sector(sector).click();
    if ((await this.table.steps()) === steps) await this.table.choice(choice).click();
  }

  async sail(ship, sector) {
    if (await this.asks(/which ship/)) await this.table.press(ship);
    await this.actIn(sector, /^Sail here/);
  }

  async offer(card, power = "") {
    const offer = this.page.locator(".offer", { hasText: card }).filter({ hasText: power });
    // A cube with only one place to go is placed unasked.
    if (await this.asks(/which card|place the cube/)) await offer.click();
  }

  async use(card) {
    await this.page.locator(".card.ready", { hasText: card }).click();
    await this.table.press(/^Use/);
  }

  /** Does what a line of the log tells of, if it was somebody's choice. */
  async follow(line) {
    const { table } = this;
    const moves = [
      [/ keeps (.+)\./, (card) => this.offer(card)],
      [/ puts .* cube on (.+): (.+)\./, (card, power) => this.offer(card, power)],
      [/ uses (.+):/, (card) => this.use(card)],
      [/^(\w+) sails to (.+)\./, (ship, sector) => this.sail(ship, sector)],
      [/ sends (\w+) to (.+)\./, (ship, sector) => this.sail(ship, sector)],
      [/ returns a die from (\w+ \d)/, (sector) => this.actIn(sector, /^Return/)],
      [/ removes a die from (\w+ \d)/, (sector) => this.actIn(sector, /^Remove/)],
      [/ rescues the (.+) in (.+)\./, (animal, sector) => this.actIn(sector, new RegExp(`^${animal} Rescue`))],
      [/ heals the (\w+)/, (animal) => table.press(animal)],
      [/ lays a boom in the (\w+)/, (quadrant) => table.press(quadrant)],
      [/ takes an extra point/, () => table.press(/^Extra point/)],
      [/ is turned up/, async () => (await table.choice("Stop here").count()) && table.press("Stop here")],
      [/^Turn (?!1:)|^The crew|^Too many|^The sick bay/, () => this.endTurn()],
    ];
    for (const [pattern, move] of moves) {
      const found = line.match(pattern);
      if (!found) continue;
      await move(...found.slice(1));
      return table.settled();
    }
  }
}
