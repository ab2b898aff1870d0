// For the keyboard and screen readers, on every screen: focus is never lost, and news is read once.
"use strict";

(() => {
  const CONTROLS = ":is(button, a[href], input, select, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
  const LINES_KEPT = 40;

  /** The element last in focus, and all that it lay within. @type {Element[]} */
  let trail = [];
  /** @type {string[]} */
  let news = [];
  let question = "";
  /** Until something happens, only the parts of a question that change are read again. @type {string[]} */
  let lastAsked = [];
  let timer = 0;
  /** What waits for the next frame. @type {(() => void)[]} */
  const chores = [];
  let frame = 0;

  /** @param {Element} part */
  const wordsOf = (part) => part.getAttribute("aria-label") ?? part.textContent ?? "";

  /** When the control in focus is taken away or disabled, its nearest neighbour takes over. */
  function rescueFocus() {
    const [last] = trail;
    const isGone = last && (!last.isConnected || last.matches(":disabled"));
    if (!isGone || !document.hasFocus() || ![last, document.body, null].includes(document.activeElement)) return;
    for (const region of trail.filter((element) => element.isConnected)) {
      // At a table, play goes on from the prompt.
      const prompt = region.closest("dialog") ? [] : document.querySelectorAll(".prompt .go, .prompt:not(.asking)");
      for (const control of [...prompt, ...region.querySelectorAll(CONTROLS)]) {
        /** @type {HTMLElement} */ (control).focus({ preventScroll: true });
        if (document.activeElement === control) return;
      }
    }
  }

  function doChores() {
    cancelAnimationFrame(frame);
    frame = 0;
    for (const chore of chores.splice(0)) chore();
    rescueFocus();
  }

  /** Focusing or measuring lays the page out at once, so it waits for the frame, which does that anyway. */
  function awaitFrame() {
    frame ||= requestAnimationFrame(doChores);
  }

  function speak() {
    const region = document.getElementById("announcer");
    // Behind a dialog the region is inert, so the news waits.
    if (!region || document.querySelector("dialog[open]")) return;
    if (news.length) lastAsked = [];
    const asked = question ? [...document.querySelectorAll(question)].map(wordsOf) : lastAsked;
    const lines = [...news, ...asked.filter((part) => !lastAsked.includes(part))];
    [news, question, lastAsked] = [[], "", asked];
    // An embed must not talk over the page that the reader is on.
    if (window.top !== window && !document.hasFocus()) return;
    while (region.children.length > LINES_KEPT) region.children[0].remove();
    for (const line of lines) if (line) region.append(Object.assign(document.createElement("p"), { textContent: line }));
  }

  function speakSoon() {
    clearTimeout(timer);
    timer = setTimeout(speak);
  }

  window.tidetableReader = {
    tell(line) {
      news.push(line);
      speakSoon();
    },
    ask(selector) {
      question = selector;
      speakSoon();
    },
  };

  window.tidetableBeforePaint = (chore) => {
    chores.push(chore);
    awaitFrame();
  };

  // A key that comes before the frame must find the focus in its place.
  addEventListener("keydown", doChores, true);
  addEventListener("focusin", (event) => (trail = event.composedPath().filter((node) => node instanceof Element)));
  new MutationObserver(() => {
    awaitFrame();
    if (news.length || question) speakSoon();
  }).observe(document.getElementById("app") ?? document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
})();
