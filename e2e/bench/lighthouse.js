// Lighthouse's mobile run on the release build, served compressed. `./x bench lighthouse`
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "../support/host.js";

const ADDRESSES = ["", "#/play/deep-sea?seats=human,human", "#/play/spill?seats=human,human,human,human"];
const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];

const site = await host({
  change: ({ headers, body }) => ({ headers: { ...headers, "content-encoding": "gzip" }, body: gzipSync(body) }),
});
const flags = ["--headless", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
if (process.getuid?.() === 0) flags.push("--no-sandbox");

for (const address of ADDRESSES) {
  // Fetched only here, since it is far larger than everything that the tests need.
  const command = ["--yes", "lighthouse@12", site.url + address, "--output=json", "--quiet", "--no-enable-error-reporting"];
  const { stdout } = await promisify(execFile)("npx", [...command, `--chrome-flags=${flags.join(" ")}`], {
    env: { ...process.env, CHROME_PATH: process.env.CHROMIUM || chromium.executablePath() },
    maxBuffer: 1 << 26,
  });
  const { categories, audits } = JSON.parse(stdout);
  console.log(address || "Home");
  for (const { title, score, auditRefs } of Object.values(categories)) {
    const lacking = auditRefs.filter(({ id, weight }) => weight > 0 && audits[id].score < 0.95).map(({ id }) => id);
    console.log(`  ${title}: ${Math.round(score * 100)} ${lacking.join(" ")}`);
  }
  console.log(`  ${METRICS.map((id) => `${audits[id].title} ${audits[id].displayValue}`).join(", ")}`);
}
site.close();
