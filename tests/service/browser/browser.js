// Drives the playground in Chromium. Any console error or outside request fails the test.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { eventually, withService } from "../../support/service.js";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const findChromium = () =>
  process.env.CHROMIUM ??
  String(
    execSync(
      "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser",
    ),
  ).trim();

class Playground {
  constructor(page, service) {
    this.page = page;
    this.service = service;
  }

  async open(fragment = "", base = this.service.url) {
    await this.page.goto(`${base}/#${fragment}`);
    await this.page.locator("#problem:not([inert])").waitFor();
    await this.shows("#output", /\d/);
  }

  /** Waits until the element's text is this string, or matches this pattern. */
  async shows(selector, expected) {
    let text;
    const fits = async () => {
      text = await this.page.locator(selector).first().textContent();
      return expected instanceof RegExp ? expected.test(text) : text === expected;
    };
    await eventually(fits, "").catch(() =>
      assert.fail(`${selector} shows ${text?.slice(0, 300)}, not ${expected}`),
    );
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** With the real keys, over whatever is selected in the input. */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  async pasteOverAll(text) {
    await this.page.focus("#input");
    await this.press("Control+a");
    await this.paste(text);
  }

  async generate(count, shape = "edge") {
    await this.page.selectOption("[name=shape]", shape);
    await this.page.fill("[name=count]", String(count));
    await this.click("Generate");
  }

  async check(output) {
    // As a paste does it. Playwright's fill needs minutes for thousands of lines.
    await this.page.$eval(
      "#my-output",
      (box, value) => Object.assign(box, { value }).dispatchEvent(new InputEvent("input")),
      output,
    );
    await this.click("Check");
    await this.page.locator("#verdict .badge").waitFor();
  }

  /** Waits until a control's value is this. */
  async holds(selector, expected) {
    const value = () => this.page.inputValue(selector);
    await eventually(async () => (await value()) === expected, "").catch(async () =>
      assert.equal(await value(), expected),
    );
  }

  /** Another tab of the same browser. */
  async newTab(fragment) {
    const other = new Playground(await this.page.context().newPage(), this.service);
    await other.open(fragment);
    return other;
  }

  /** Waits until the element starts inside the window, with room to be read. */
  async hasInView(selector) {
    const isInView = (element) => {
      const { top, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && top + Math.min(height, 80) <= innerHeight;
    };
    await eventually(
      () => this.page.locator(selector).first().evaluate(isInView),
      `${selector} in view`,
    );
  }

  /** The first lines in "Recent inputs", newest first. */
  recent() {
    return this.page.locator("#recent .first-line").allTextContents();
  }

  async lists(...lines) {
    await eventually(async () => String(await this.recent()) === String(lines), "").catch(
      async () => assert.deepEqual(await this.recent(), lines),
    );
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#problem:not([inert])").waitFor();
  }

  tab(name) {
    return this.page.click(`#tab-${name}`);
  }

  /** Holds back the requests that match. Resolves to a function that lets them all go. */
  async hold(pattern) {
    const held = [];
    let isHeld = true;
    await this.page.route(pattern, (route) => (isHeld ? held.push(route) : route.continue()));
    return () => {
      isHeld = false;
      return Promise.all(held.map((route) => route.continue().catch(() => {})));
    };
  }

  drop(selector, name, content, type = "") {
    return this.dropAll(selector, { [name]: content }, type);
  }

  async dropAll(selector, files, type = "") {
    const dataTransfer = await this.page.evaluateHandle(
      ([entries, options]) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of entries)
          transfer.items.add(new File([Uint8Array.from(bytes)], name, options));
        return transfer;
      },
      [Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]), { type }],
    );
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  async downloadBy(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await download.path(), "latin1");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** An answer that waits to be replaced is dimmed on purpose, so this waits for the new one. */
  async assertAccessible() {
    await this.page.locator("#answer-panel.stale").waitFor({ state: "detached" });
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}

// The tests of one file share a browser. Each has a context of its own, with its own storage.
let launched;
let unfinished = 0;
const sharedBrowser = () =>
  (launched ??= chromium.launch({ executablePath: findChromium(), args: OFFLINE }));

/** `expected` matches the lines that Chromium itself logs for a request that the test makes fail. */
export function browserTest(name, body, { flags = [], expected = /^$/, ...options } = {}) {
  const drive = async (service) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await (await sharedBrowser()).newContext({ permissions, ...options });
    try {
      const page = await context.newPage();
      const errors = [];
      page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on(
        "request",
        (request) =>
          /:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || errors.push(request.url()),
      );
      await body(new Playground(page, service));
      assert.deepEqual(
        errors.filter((error) => !expected.test(error)),
        [],
      );
    } finally {
      await context.close();
      if (--unfinished === 0) await (await sharedBrowser()).close();
    }
  };
  unfinished++;
  test(name, () => withService(flags, drive));
}

export const REFUSED = { expected: /^Failed to load resource/ };
