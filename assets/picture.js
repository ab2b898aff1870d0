// Draws the table as a PNG, by having the browser render a copy of it inside an SVG image.
"use strict";

(() => {
  const LONGEST_SIDE = 1600;
  const STILL = "*,::before,::after{animation:none!important;transition:none!important}";

  /** From the files, since the browser's own listing of rules drops shorthands that hold variables. */
  async function styles() {
    const sheets = [...document.styleSheets].map(async ({ href, ownerNode }) =>
      href ? window.tidetable.fetchText(href) : ownerNode?.textContent,
    );
    return (await Promise.all(sheets)).join("\n") + STILL;
  }

  /** @param {string} selector */
  function markup(selector) {
    const copy = /** @type {Element} */ (document.querySelector(selector)?.cloneNode(true));
    for (const extra of copy.querySelectorAll("dialog, .book, .lesson, .cheer, .not-kept, .flight, .bar .icon-button")) extra.remove();
    return new XMLSerializer().serializeToString(copy);
  }

  window.tidetablePicture = async () => {
    const { clientWidth: width, clientHeight: height, lang } = document.documentElement;
    const theme = getComputedStyle(document.documentElement).colorScheme;
    const content = markup(".sprite") + markup("#app .table");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" data-theme="${theme}">
      <style><![CDATA[${await styles()}]]></style>
      <foreignObject width="100%" height="100%">
        <body xmlns="http://www.w3.org/1999/xhtml" lang="${lang}" style="height:${height}px">${content}</body>
      </foreignObject></svg>`;
    const image = new Image();
    // A blob address would taint the canvas.
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();

    const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
    const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/png");
  };
})();
