// Lighthouse's mobile run on the release build, served compressed. `./x bench lighthouse [ADDRESS...]`
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { compressed, host } from "../support/host.js";

const ADDRESSES = ["", "#/play/deep-sea?seats=human,human", "#/play/spill?seats=human,human,human,human"];
const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift", "interactive"];

const site = await host({ change: compressed() });
const profile = await mkdtemp(join(tmpdir(), "tidetable-"));
// Started once, ahead of the runs: on a small machine a browser's own start would count as the page's.
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--remote-debugging-port=0"],
});
const port = (await readFile(join(profile, "DevToolsActivePort"), "utf8")).split("\n")[0];

for (const address of process.argv.length > 2 ? process.argv.slice(2) : ADDRESSES) {
  // Fetched only here, since it is far larger than everything that the tests need.
  const command = ["--yes", "lighthouse@12", site.url + address, `--port=${port}`, "--output=json", "--quiet", "--no-enable-error-reporting"];
  const { stdout } = await promisify(execFile)("npx", command, { maxBuffer: 1 << 26 });
  const { categories, audits } = JSON.parse(stdout);
  console.log(address || "Home");
  for (const { title, score, auditRefs } of Object.values(categories)) {
    const lacking = auditRefs.filter(({ id, weight }) => weight > 0 && audits[id].score < 0.95).map(({ id }) => id);
    console.log(`  ${title}: ${Math.round(score * 100)} ${lacking.join(" ")}`);
  }
  console.log(`  ${METRICS.map((id) => `${audits[id].title} ${audits[id].displayValue}`).join(", ")}`);
}
await browser.close();
await rm(profile, { recursive: true });
site.close();
