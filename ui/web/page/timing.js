// Prints how long the site at an address takes to open, and to draw a key. CHROMIUM is the browser's path.
// usage: node timing.js http://localhost:8000/ 'flip' 'curve --overlay'
import { chromium } from "playwright-core";

const [address, ...commands] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** Runs in the page. It gives the median time from the space key until the DOM has the new screen. */
async function timeKeys() {
  const times = [];
  const rows = /** @type {Element} */ (document.querySelector(".xterm-rows"));
  for (let presses = 0; presses < 60; presses++) {
    await new Promise((rested) => setTimeout(rested, 50 + (presses % 17))); // at every phase of the display's frame
    const changed = new Promise((seen) => new MutationObserver(seen).observe(rows, { childList: true, subtree: true }));
    const start = performance.now();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keypress", { charCode: 32, bubbles: true }));
    await changed;
    times.push(performance.now() - start);
  }
  return times.toSorted((a, b) => a - b)[times.length / 2];
}

for (const command of commands) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${address}#${encodeURIComponent(command)}`, { waitUntil: "commit" });
  const opened = await page.waitForFunction(
    () => document.querySelector(".xterm-rows")?.textContent?.includes("N = ") && performance.now(),
  );
  const first = Number(await opened.jsonValue());
  console.log(`${command}: first screen ${first.toFixed(0)} ms, key ${(await page.evaluate(timeKeys)).toFixed(1)} ms`);
  await page.close();
}
await browser.close();
