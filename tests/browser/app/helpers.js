import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { folder, open, root } from "../helpers.js";

export const app = process.env.NIMDECK_APP ?? join(root, "build/nimdeck.html");
copyFileSync(app, join(folder, "nimdeck.html"));

/** Opens the app from a file, offline, with nothing stored. */
export async function openApp(test, options = {}) {
  const page = await open(test, "nimdeck.html", { locale: "en-GB", ...options });
  page.setDefaultTimeout(60000);
  return page;
}

/** Polls from outside, since the app's policy forbids the `eval` of `waitForFunction`. */
export async function eventually(page, look, expected = true) {
  const seen = () => page.evaluate(look);
  for (let tries = 0; tries < 600 && `${await seen()}` !== `${expected}`; tries++)
    await page.waitForTimeout(100);
  assert.deepEqual(await seen(), expected);
}
