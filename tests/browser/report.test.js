import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { folder, nimdeck, open, root, scrollsSideways } from "./helpers.js";

const title = "</title></svg><script>throw 1</script><img src=x> & {{body}}";
const name = "<b onclick='x'>";
writeFileSync(join(folder, "odd.dot"), `digraph { label="${title}"; "${name}" -> B -> C }`);
for (const language of ["en", "fr"])
  nimdeck("workshop", join(root, "corpus/class"), "odd.dot", "-o", language, "--lang", language);

test("markup in titles and names stays text", async (t) => {
  const page = await open(t, "en/report.html");
  assert.ok((await page.locator("h3").allTextContents()).includes(title));
  assert.equal(await page.locator("script, img, b").count(), 0);
  assert.ok((await page.locator(".coach").allTextContents()).join().includes(name));
});

test("values are hidden until the keyboard asks for them", async (t) => {
  const drawing = (await open(t, "en/report.html")).locator("article").first();
  assert.equal(await drawing.locator("svg .value").first().isVisible(), false);
  await drawing.locator(".values summary").press("Enter");
  assert.equal(await drawing.locator("svg .value").first().isVisible(), true);
});

test("faults are drawn, unreadable files stand apart, and the chart counts the class", async (t) => {
  const page = await open(t, "en/report.html");
  assert.equal(await page.locator("#disqualified article:has(svg .fault)").count(), 3);
  assert.equal(await page.locator("#unreadable article").count(), 1);
  const winners = await page.locator(".chart tr").last().innerText();
  assert.match(winners, /^4\s+\d+$/);
});

test("the French report fits a phone", async (t) => {
  const page = await open(t, "fr/report.html", { viewport: { width: 360, height: 700 } });
  assert.equal(await page.locator("h2").first().textContent(), "Classement");
  assert.equal(await scrollsSideways(page), false);
});
