// Drives the built site in Chromium. .ci/browser sets the paths that it takes from the environment.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { SITE = "", NATIVE = "", CHROMIUM = "", PLANS = "" } = process.env;
const markup = "<img src=x onerror=alert(1)>";

/** What a lecturer has put beside the page. @type {Record<string, string>} */
const hosted = {
  "/any/path/week 1/mine.md": `# Mine\n## ${markup}\n\n    thumbtack flip --data ours.csv\n\nWe saw {heads} heads.`,
  "/any/path/week 1/ours.csv": "HHHHT",
  "/any/path/class.csv": `name,heads,tails\n${markup},9,1\nO'Neil,4,6\nC,5,5\n`,
};

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const server = createServer(async (request, response) => {
  const path = decodeURIComponent(request.url ?? "");
  const content = hosted[path] ?? (await readFile(join(SITE, basename(path))).catch(() => null));
  response.writeHead(content ? 200 : 404, { "content-type": types[extname(path)] ?? "application/octet-stream" });
  response.end(content);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const folder = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/any/path/`;
const browser = await chromium.launch({ executablePath: CHROMIUM });
after(() => browser.close().then(() => server.close()));

/**
 * Opens an address in a new browser profile. The test fails if the page throws, or asks for anything outside its folder.
 * @param {import("node:test").TestContext} t
 * @param {string} command
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function open(t, command, options) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(folder) || faults.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(`${folder}index.html#${encodeURIComponent(command)}`);
  await page.locator(".xterm-rows", { hasText: /\S/ }).waitFor();
  return page;
}

/** @param {Page} page */
const rows = async (page) =>
  (await page.locator(".xterm-rows > div").allTextContents()).map((row) => row.replaceAll("\u00a0", " "));

/** Waits until a text of the page has a part. @param {() => Promise<string>} read @param {string} part */
async function until(read, part) {
  let text = "";
  for (let tries = 0; tries < 400 && !text.includes(part); tries++) {
    await new Promise((rested) => setTimeout(rested, 50));
    text = await read().catch(() => ""); // it may be reloading
  }
  assert.ok(text.includes(part), `no ${part} in\n${text}`);
}

/** @param {Page} page @param {string} part */
const sees = (page, part) => until(async () => (await rows(page)).join("\n"), part);

/** @param {Page} page @param {string} part */
const isAt = (page, part) => until(async () => decodeURIComponent(page.url()), part);

/** Touches some English text. @param {Page} page @param {string} text */
async function tap(page, text) {
  await sees(page, text);
  const all = await rows(page);
  const row = all.findLastIndex((each) => each.includes(text));
  const box = await page.locator(".xterm-screen").boundingBox();
  const columns = Math.max(...all.map((each) => each.length));
  assert.ok(box);
  const x = (all[row].indexOf(text) + 0.5) / columns;
  await page.touchscreen.tap(box.x + x * box.width, box.y + ((row + 0.5) / all.length) * box.height);
}

/** @param {Page} page @param {number[]} bytes */
const drop = (page, bytes) =>
  page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], "flips.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);

test("the address opens a state, follows the keys, and outlives a reload", async (t) => {
  const page = await open(t, "flip --seed 42 -n 5");
  await sees(page, "N = 5 ");
  await page.locator(".plot svg path").first().waitFor({ state: "attached" });
  await page.keyboard.type(" 1");
  await isAt(page, "#flip -n 16 --seed 42");
  await page.reload();
  await sees(page, "N = 16 ");
  await page.keyboard.press("Tab");
  await isAt(page, "#bound");
});

test("a bad address gets the message of a bad flag", async (t) => {
  const page = await open(t, "flip --prior x");
  await sees(page, 'thumbtack: --prior cannot be "x"');
  await page.keyboard.press("Enter");
  await sees(page, "N = 0");
  await sees(await open(t, "flip --data https://example.com/x.csv"), "only the files in its own folder");
  await sees(await open(t, "flip --data nothing.csv"), "no such file");
});

test("a seed gives the same numbers as the native build", async (t) => {
  const page = await open(t, "");
  const commands = ["flip -n 1e12", "bound --repeats 1e6", "overfit -n 50", "line --steps 9", "curve -n 99"];
  for (const command of [...commands, "lesson homework --answers"]) {
    const line = `${command} --seed 7 --lang en --format csv`;
    const download = page.waitForEvent("download");
    await page.goto(`${folder}index.html#${encodeURIComponent(`${line} -o out.csv`)}`);
    const content = await readFile(await (await download).path(), "utf8");
    // Go's logarithm may differ in its last bit from one processor to another.
    const rounded = (/** @type {string} */ csv) =>
      csv.replace("\ufeff", "").replace(/\d+\.\d+(e[-+]?\d+)?/g, (number) => Number(number).toPrecision(6));
    assert.equal(rounded(content), rounded(execFileSync(NATIVE, line.split(" "), { encoding: "utf8" })));
  }
});

test("touch alone flips, drags the guess, and brings a keyboard for typing", async (t) => {
  const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true, deviceScaleFactor: 2 };
  const page = await open(t, "flip --seed 42 -n 5 --pane likelihood", tablet);
  await tap(page, "space flip");
  await isAt(page, "-n 6 ");
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 500 }] });
  await isAt(page, "--guess 0.2");
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 620, y: 500 }] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await isAt(page, "--guess 0.7");
  assert.equal(await page.locator("textarea").getAttribute("inputmode"), "none");
  await tap(page, "Lessons");
  await tap(page, "Five flips");
  await tap(page, "] next step");
  await tap(page, "type your answer");
  await until(async () => `${await page.locator("textarea").getAttribute("inputmode")}`, "text");
  await page.keyboard.insertText("1/32");
  await tap(page, "enter set");
  await sees(page, "Right.");
});

test("a lesson follows the browser's language and colours, and opens where it was left", async (t) => {
  const page = await open(t, "lesson peak", { locale: "ko-KR", colorScheme: "dark" });
  await sees(page, "최대 우도 추정");
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await until(ground, "rgb(16, 16, 20)");
  await page.emulateMedia({ colorScheme: "light" });
  await until(ground, "rgb(255, 255, 255)");
  await page.keyboard.type("]]");
  await sees(page, "3/9");
  await page.keyboard.type("+");
  await sees(page, "N = 2,001");
  await page.reload();
  await sees(page, "3/9");
  await sees(page, "N = 2,001");
});

test("a lecturer's files open from beside the page, and their text stays text", async (t) => {
  const lesson = await open(t, "lesson 'week 1/mine.md'");
  await sees(lesson, "We saw 4 heads.");
  await sees(lesson, "<img src=x");
  const table = await open(t, "flip --data class.csv --by name --pane class");
  await sees(table, "<img sr");
  assert.equal((await lesson.locator("img").count()) + (await table.locator("img").count()), 0);
});

test("dropped, pasted and recorded flips outlive a reload", async (t) => {
  const page = await open(t, "flip");
  await drop(page, [...Buffer.from(`\ufeff${"H\r\nH\r\nT\r\n".repeat(2000)}`, "utf16le")]);
  await sees(page, "heads 4,000");
  await page.locator("textarea").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "H\nT\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await sees(page, "heads 4,001");
  await page.keyboard.type("+");
  await sees(page, "heads 4,002");
  await isAt(page, "-3.csv");
  await page.reload();
  await sees(page, "heads 4,002");
  await page.goto(`${folder}index.html#--resume`);
  await isAt(page, "--data");
  await sees(page, "heads 4,002");
});

test("e downloads the figure and its data", async (t) => {
  const page = await open(t, "flip -n 5 --lang ko");
  const download = page.waitForEvent("download");
  await page.keyboard.type("e");
  const archive = await readFile(await (await download).path(), "utf8");
  for (const part of ["thumbtack-flip-1.png", "IHDR", "<svg", "로그 우도", "thumbtack-flip-1.csv"]) {
    assert.ok(archive.includes(part), part);
  }
});

test("both class plans can be taught", async (t) => {
  /** @type {Record<string, string>} */
  const names = { space: " ", enter: "Enter", tab: "Tab", backspace: "Backspace", esc: "Escape" };
  Object.assign(names, { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" });
  const plans = (await readFile(PLANS, "utf8")).split("\n## ").slice(1);
  assert.equal(plans.length, 2);
  for (const plan of plans) {
    const page = await open(t, plan.match(/^thumbtack .*/m)?.[0] ?? "");
    for (const [, keys, expected] of plan.matchAll(/^\| \d+ \| `(.+?)` \| `(.+?)` \|/gm)) {
      for (const key of keys.split(" ")) {
        await page.keyboard.press(names[key] ?? key, { delay: key === "esc" ? 300 : 0 }); // or it would start a sequence
      }
      await until(async () => (await rows(page)).join(" ").replace(/ +/g, " "), expected);
    }
  }
});
