// A plain static host for dist/: no rewrites, and the policy that the manual recommends.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
  "style-src-attr 'unsafe-inline'; img-src 'self' data: blob:; connect-src 'self' wss: ws:";

const TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

async function answer(root, path) {
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  // The single file is all inline, and so exempt from the policy.
  const policy = path === "/tidetable.html" ? {} : { "content-security-policy": POLICY };
  try {
    return { status: 200, headers: { "content-type": type, ...policy }, body: await readFile(join(root, path)) };
  } catch {
    return { status: 404, headers: {}, body: "" };
  }
}

/** A `change` for `host`. It packs each file once, so that the host does not take the page's processor. */
export function compressed() {
  const packed = {};
  return ({ headers, body }, path) => ({ headers: { ...headers, "content-encoding": "gzip" }, body: (packed[path] ??= gzipSync(body)) });
}

/**
 * Serves the build in `root` on a free port of this machine, and resolves to `{ url, close }`. The
 * app is in each of `folders`, and `change(response, path)` may return another response.
 */
export async function host({ root = DIST, folders = [""], change = () => {} } = {}) {
  const server = createServer(async (request, response) => {
    const asked = normalize(new URL(request.url, "http://host").pathname);
    const folder = folders.findLast((folder) => `${asked}/`.startsWith(`${folder}/`));
    const path = folder === undefined ? "/nothing" : asked.slice(folder.length).replace(/^\/?$/, "/index.html");
    const usual = await answer(root, path);
    const { status, headers, body } = { ...usual, ...(await change(usual, path)) };
    response.writeHead(status, headers).end(body);
  });
  // Over a slow line, an answer is still on its way long after it was sent.
  server.keepAliveTimeout = 0;
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
