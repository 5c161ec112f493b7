import { AxeBuilder } from "@axe-core/playwright";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test as vitest } from "vitest";
import { findBrowser, launchBrowser, MISSING_BROWSER } from "../../scripts/browser.mjs";
import { home } from "./server.js";

// Drives the built page in Chromium, and fails any test that logs an error or fetches from elsewhere.

const skipped = !findBrowser() && !process.env.CI;
if (skipped) console.warn(`The web page is not tested. ${MISSING_BROWSER}`);

export const test = vitest.skipIf(skipped);

let browser: Browser;
let faults: string[] = [];

beforeAll(async () => {
  if (skipped) return;
  browser = await launchBrowser();
}, 60_000);

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
});

export async function visit(address = "", options = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.on("request", (request) => {
    const isOwn = request.url().startsWith(home) || request.url().startsWith("blob:");
    if (!isOwn || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
  });
  await page.goto(home + address);
  await page.getByRole("main").waitFor();
  return page;
}

/** Fails these requests until the function that it gives is called. The browser's own complaints are expected. */
export async function refuseToLoad(page, files: RegExp) {
  await page.route(files, (route) => route.abort());
  return () => {
    faults = faults.filter((fault) => !fault.startsWith("Failed to load resource"));
    return page.unroute(files);
  };
}

export function press(page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function sees(page, text: string | RegExp) {
  return expect.poll(() => page.getByRole("main").innerText(), { timeout: 30_000 }).toMatch(text);
}

/** The large board, as a screen reader gets it: "1 2 3, 4 5 6, 7 8 blank". */
export function boardOn(page) {
  return expect.poll(
    async () => (await page.locator(".stage .tiles").getAttribute("aria-label")).replace(/^.*?: /, ""),
    {
      timeout: 30_000,
    },
  );
}

/** Types a board, and asks for it to be used. */
export async function enter(page, text: string) {
  await page.locator("textarea").fill(text);
  await page.locator("textarea").press("Control+Enter");
}

/** A real finger, so that the browser decides what is a scroll, a tap or neither. */
export async function swipe(page, from, right: number, down: number) {
  const { x, y, width, height } = await from.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const at = (share) => [{ x: x + width / 2 + right * share, y: y + height / 2 + down * share }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function clipboardOf(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
