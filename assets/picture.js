// Turns a drawing on the page into an SVG file that needs no stylesheet or sprite, and into a PNG.
"use strict";

(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const INHERITED = [
    ...["color", "fill", "fill-opacity", "paint-order", "stroke", "stroke-width", "stroke-opacity"],
    ...["stroke-dasharray", "stroke-linecap", "stroke-linejoin", "text-anchor", "dominant-baseline"],
    ...["font-family", "font-size", "font-weight", "letter-spacing"],
  ];
  /** What is not inherited, with the value that goes without saying. */
  const OWN = { opacity: "1", filter: "none" };

  /**
   * Puts the art in place of a `<use>`, with the values that its variables have there.
   * @param {Element} use
   * @param {CSSStyleDeclaration} style
   */
  function expand(use, style) {
    const art = /** @type {Element} */ (document.querySelector(use.getAttribute("href") ?? ""));
    const copy = document.createElementNS(SVG, art.localName === "symbol" ? "svg" : art.localName);
    for (const { name, value } of art.attributes) if (name !== "id") copy.setAttribute(name, value);
    copy.innerHTML = art.innerHTML.replace(/var\((--[\w-]+),?([^)]*)\)/g, (_, name, usual) => style.getPropertyValue(name) || usual);
    const group = document.createElementNS(SVG, "g");
    for (const { name, value } of use.attributes) {
      if (name !== "href") (["x", "y", "width", "height"].includes(name) ? copy : group).setAttribute(name, value);
    }
    for (const inner of copy.querySelectorAll("use")) inner.replaceWith(expand(inner, style));
    for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
    group.append(copy);
    return group;
  }

  /**
   * A copy that carries its styles as attributes.
   * @param {Node} node
   * @param {CSSStyleDeclaration} [outer]
   * @returns {Node[]}
   */
  function flatten(node, outer) {
    if (!(node instanceof Element)) return [node.cloneNode()];
    const style = getComputedStyle(node);
    if (style.display === "none") return [];
    const copy = /** @type {Element} */ (node.cloneNode());
    for (const name of ["class", "style", "aria-hidden", ...INHERITED]) copy.removeAttribute(name);
    const usual = { ...OWN, ...Object.fromEntries(INHERITED.map((name) => [name, outer?.getPropertyValue(name)])) };
    for (const [name, value] of Object.entries(usual)) {
      if (style.getPropertyValue(name) !== value) copy.setAttribute(name, style.getPropertyValue(name));
    }
    const moves = [
      style.rotate !== "none" && `rotate(${parseFloat(style.rotate)})`,
      style.scale !== "none" && `scale(${style.scale})`,
      style.transform !== "none" ? style.transform : node.getAttribute("transform"),
    ].filter(Boolean);
    if (moves.length > 0) copy.setAttribute("transform", moves.join(" "));
    if (outer && node.localName === "svg") copy.setAttribute("overflow", style.overflow);
    copy.append(...[...node.childNodes].flatMap((child) => flatten(child, style)));
    return [node.localName === "use" ? expand(copy, style) : copy];
  }

  window.tidetablePicture = async (holder, theme, width, height, alt) => {
    // The page is never painted in the picture's theme, since nothing here waits.
    const page = document.documentElement.dataset;
    const shown = page.theme;
    page.theme = theme;
    const drawing = /** @type {Element} */ (flatten(holder.children[0])[0]);
    page.theme = shown;

    // Rounding must leave no clear edge.
    const frame = { width, height, preserveAspectRatio: "xMidYMid slice", role: "img" };
    for (const [name, value] of Object.entries(frame)) drawing.setAttribute(name, String(value));
    drawing.prepend(Object.assign(document.createElementNS(SVG, "title"), { textContent: alt }));
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return { svg: image.src, png: canvas.toDataURL("image/png") };
  };
})();
