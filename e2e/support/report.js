// One line of a benchmark's output.

export function report(what, millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
  console.log(`${what}: ${sorted.length} samples, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, most ${at(1)} ms`);
}
