// Finds text that cannot be read: overlapping, clipped, covered, out of its box or off the screen.
import { caughtUp } from "./yew.js";

/** Waits a frame for the app to measure in, and one to draw in. */
export async function drawn(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await caughtUp(page);
}

/**
 * The faults of the page as it stands, or of its open sheet, each as `WHERE FAULT: "TEXT"`.
 * Nothing may be moving, so use reduced motion or the instant pace.
 */
export async function textFaults(page) {
  await drawn(page);
  return page.evaluate(findFaults);
}

function findFaults() {
  /** A name may end in an ellipsis, if this many ems of it show. */
  const [NAMES, SHORTEST_NAME] = [".name, .seat-name b", 3];
  /** These are meant to lie over a table, but not over what it asks. */
  const [OVERLAYS, ASKING] = [".report, .hint, .banner", ".prompt, .lesson, .puzzle-question"];
  const SLACK = 1.5;

  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const faults = new Set();
  const remembering = (find, known = new Map()) => (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  const style = remembering((element) => {
    const { backgroundColor, clipPath, display, opacity, overflowX, overflowY, position } = getComputedStyle(element);
    return { backgroundColor, clipPath, display, opacity, overflowX, overflowY, position };
  });
  const lineage = remembering((element) => (element === root ? [root] : [element, ...lineage(element.parentElement)]));
  const isPainted = (element) => !/^rgba|\/ 0/.test(style(element).backgroundColor);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).every((it) => style(it).opacity !== "0" && style(it).clipPath !== "inset(50%)");

  function place(element) {
    const classes = lineage(element).map(({ classList }) => classList[0]).filter(Boolean);
    return classes.slice(0, 2).reverse().map((name) => `.${name}`).join(" ");
  }

  const report = ({ element, words }, fault) => faults.add(`${place(element)} ${fault}: "${words}"`);
  const isOutX = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const isOutY = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  function common(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK && bottom - top > SLACK ? { left, top, right, bottom } : null;
  }

  /** Each line of each text, less the room that its font keeps above and below the letters. */
  function* lines() {
    const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (!data.trim() || !isShown(element)) continue;
      range.selectNode(texts.currentNode);
      for (const { left, top, right, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        if (right - left > SLACK) yield { element, words: data.trim().slice(0, 40), box };
      }
    }
  }

  /** The part of a line that shows. What can be scrolled to up or down is no fault. */
  function clip(line) {
    let { box } = line;
    let [isLoose, isFixed] = [line.element instanceof SVGElement, false];
    for (const element of lineage(line.element)) {
      const { overflowX, overflowY, position, display } = style(element);
      if (display === "contents" || display === "inline") continue;
      const frame = element.getBoundingClientRect();
      if (overflowX !== "visible") {
        const part = common(box, frame);
        // A copy for the eye alone, such as the log in a rail, may drop whole lines.
        if (!part && line.element.closest("[aria-hidden=true]")) return null;
        if (element.matches(NAMES)) {
          const isStub = isOutX(box, frame) && frame.width < SHORTEST_NAME * parseFloat(getComputedStyle(element).fontSize);
          if (isStub) report(line, "is cut to a stub");
        } else if (isOutX(box, frame) || (overflowY !== "auto" && isOutY(box, frame))) {
          report(line, `is clipped by ${place(element)}`);
        }
        if (!part) return null;
        box = part;
      } else if (!isLoose && isPainted(element) && (isOutX(box, frame) || isOutY(box, frame))) {
        report(line, `runs out of ${place(element)}`);
      }
      isLoose ||= position === "absolute";
      isFixed = position === "fixed";
      if (isFixed) break;
    }
    const { clientWidth, scrollHeight } = document.documentElement;
    const [top, bottom] = isFixed ? [0, innerHeight] : [-scrollY, scrollHeight - scrollY];
    const screen = { left: 0, right: clientWidth, top, bottom };
    if (isOutX(box, screen) || isOutY(box, screen)) report(line, "is off the screen");
    return { ...line, box };
  }

  /** What is painted over a line, at either end or in the middle. */
  function coverOf({ element, box }) {
    const hides = (it) =>
      root.contains(it) && !it.contains(element) && !element.contains(it) && isShown(it) &&
      (it instanceof SVGGeometryElement || it instanceof SVGUseElement || isPainted(it));
    for (const x of [box.left + 2, (box.left + box.right) / 2, box.right - 2]) {
      const stack = document.elementsFromPoint(x, (box.top + box.bottom) / 2);
      const cover = stack.slice(0, Math.max(0, stack.indexOf(element))).findLast(hides);
      if (cover) return cover;
    }
  }

  /** What lies over the page on purpose: an overlay, or a bar that the page scrolls under. */
  const floatOf = (element) => lineage(element).find((it) => it.matches(OVERLAYS) || style(it).position === "sticky");

  // What takes no tap can still cover something.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const readable = [...lines()].map(clip).filter((line) => {
    const cover = line && coverOf(line);
    if (!cover) return line;
    const float = floatOf(cover);
    const isMeant = float && !float.contains(line.element) && !line.element.closest(ASKING);
    if (!isMeant) report(line, `is covered by ${place(float ?? cover)}`);
  });
  document.adoptedStyleSheets.pop();

  for (const [index, line] of readable.entries()) {
    for (const other of readable.slice(0, index)) {
      // A line that ends in an ellipsis is given twice.
      if (line.element === other.element) continue;
      if (common(line.box, other.box) && floatOf(line.element) === floatOf(other.element)) {
        report(line, `overlaps ${place(other.element)}`);
      }
    }
  }
  return [...faults];
}
