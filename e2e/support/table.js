// Plays at a table by clicking, through the `data-` attributes that both games have.

export class Table {
  /** `page` may also be a frame. */
  constructor(page) {
    this.page = page;
    this.root = page.locator("[data-phase]");
    this.question = page.locator("#question");
    this.controls = page.locator("[data-step]:visible");
  }

  /** Starts a game, at the instant pace unless the address names another. */
  async open(address) {
    await this.page.goto(`./#/play/${address}${address.includes("pace=") ? "" : "&pace=instant"}`);
    return this.settled();
  }

  /** Waits until the table wants a person, and gives its phase: "choice" or "over". */
  async settled() {
    // A click that changes the address is heard a task later, so queue up behind that.
    await this.page.evaluate(() => new Promise((heard) => setTimeout(heard, 4))).catch(() => {});
    const phase = await this.page.waitForFunction(() => {
      const phase = document.querySelector("[data-phase]")?.dataset.phase;
      // A busy Yew has put its next drawing off to a timer.
      return !window.dueTimers?.size && phase !== "busy" && phase;
    });
    return phase.jsonValue();
  }

  async steps() {
    return Number(await this.root.getAttribute("data-steps"));
  }

  /** What is not wholly in view: the page itself, or the prompt, a control or anything in `more`. */
  cutOff(more = ".prompt") {
    return this.page.evaluate((selector) => {
      const page = document.documentElement;
      const isOutside = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      };
      const outside = [...document.querySelectorAll(selector)].filter(isOutside);
      const scrolls = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
      return [...outside.map((element) => element.outerHTML.slice(0, 120)), ...(scrolls ? ["the page"] : [])];
    }, `.prompt, [data-step], ${more}`);
  }

  choice(name) {
    return this.page.locator(".prompt").getByRole("button", { name });
  }

  async press(name) {
    await this.choice(name).click();
    return this.settled();
  }

  /**
   * Clicks what `pick(labels)` chooses, by its place among the controls, until the game is over
   * or `until()` holds. Resolves to whether it was `until` that stopped it.
   */
  async play(pick, until = async () => false) {
    while ((await this.settled()) === "choice") {
      if (await until()) return true;
      await this.controls.nth(await pick(await this.controls.allTextContents())).click();
    }
    return false;
  }

  /** Plays until a question that matches is asked. */
  async playUntil(question, pick) {
    const isAsked = async () => question.test(await this.question.textContent());
    if (!(await this.play(pick, isAsked))) throw new Error(`the game ended before ${question}`);
  }
}

/** Picks the first control that matches the earliest of `wishes`, or else the first of all. */
export function preferring(...wishes) {
  return (labels) => wishes.map((wish) => labels.findIndex((label) => wish.test(label))).find((at) => at >= 0) ?? 0;
}

/** Picks evenly, and the same way every run. */
export function atRandom(seed) {
  let state = seed;
  return (labels) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 16) % labels.length;
  };
}
