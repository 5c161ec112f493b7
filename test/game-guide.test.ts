import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findBrowser, launchBrowser, MISSING_BROWSER } from "../scripts/browser.mjs";
import { Game } from "../src/game.js";
import { scramble, verify } from "../src/index.js";
import { projectWith } from "./project.js";

const guide = readFileSync(join(import.meta.dirname, "../docs/games.md"), "utf8");
const skipped = !findBrowser() && !process.env.CI;
if (skipped) console.warn(`The guide's game is not played. ${MISSING_BROWSER}`);

test("the guide's saved game is one move from the goal", () => {
  const saved = JSON.parse(/```json\n(.*?)```/s.exec(guide)[1]);
  const game = Game.restore(saved);
  expect([game.isSolved, game.redo().isSolved, game.save()]).toEqual([false, true, saved]);
});

/** Runs in the page. Gives the tiles that were tapped, and the length of each hint. */
async function followHints() {
  const find = (selector) => document.querySelector(selector);
  const steps = [];
  while (!find("#hint").disabled && steps.length < 1000) {
    await new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(find("#status"), {
        childList: true,
      });
      find("#hint").click();
    });
    steps.push({ tile: find(".hinted").textContent, length: Number(/\d+/.exec(find("#status").textContent)) });
    find(".hinted").click();
  }
  return steps;
}

describe.skipIf(skipped)("the guide's game, built by Vite", () => {
  let browser: Browser;
  let server: PreviewServer;

  beforeAll(async () => {
    const files = [...guide.matchAll(/```\w+\n((?:\/\/|<!--) (\S+).*?)```/gs)].map(([, text, name]) => [name, text]);
    const config = { configFile: false, root: projectWith(Object.fromEntries(files)), logLevel: "warn" };
    await build(config);
    server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
    browser = await launchBrowser();
  }, 120_000);

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  async function open(level) {
    const page = await browser.newPage();
    await page.clock.setFixedTime("2030-05-17T12:00:00Z");
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByLabel("Level").selectOption(level);
    return page;
  }

  const tilesOn = async (page) => (await page.locator("#board button").allTextContents()).map(Number);

  test.each([
    ["The top row", { size: 3, goal: "first-row", seed: "level 1" }],
    ["Each tile in its row", { size: 3, goal: "rows", seed: "level 2" }],
    ["Eleven tiles", { size: "4x3", seed: "level 3" }],
    ["Twenty-four tiles", { size: 5, seed: "level 4" }],
    ["Today's board", { size: 4, seed: "daily 2030-05-17" }],
  ])("%s is won by following the worker's hints", async (name, level) => {
    const page = await open(name);
    const board = scramble(level);
    expect(await tilesOn(page)).toEqual(board.tiles);
    const steps = await page.evaluate(followHints);
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.filter(({ length }, index) => length >= steps[index - 1]?.length)).toEqual([]);
    const moves = steps.map(({ tile }) => tile).join(" ");
    expect(verify(board, moves, { goal: level.goal, timeout: 0.01 }).solves).toBe(true);
    expect(await page.getByRole("status").textContent()).toBe(`Solved! Moves: ${steps.length}`);
    await page.close();
  });

  test("a move outlasts a reload, and can then be undone", async () => {
    const page = await open("The top row");
    const start = await tilesOn(page);
    await page.locator("#board button:enabled").first().click();
    const moved = await tilesOn(page);
    expect(moved).not.toEqual(start);
    await page.reload();
    expect(await tilesOn(page)).toEqual(moved);
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await tilesOn(page)).toEqual(start);
    await page.close();
  });
});
