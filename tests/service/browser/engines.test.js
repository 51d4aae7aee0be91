// The main way through the playground, in Firefox and in WebKit, with real clicks and keys.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import puppeteer from "puppeteer-core";
import { freePort } from "../../support/nginx.js";
import { eventually } from "../../support/service.js";
import { serviceTest } from "../../support/test.js";
import * as xor from "../../tutor/wrong/xor.js";

const pathOf = (name) => String(spawnSync("sh", ["-c", `command -v ${name}`]).stdout).trim();

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    // Nothing may leave this machine, and loopback never goes through a proxy.
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.socks": "127.0.0.1",
      "network.proxy.socks_port": 9,
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async pressWithControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    close: () => browser.close(),
  };
}

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { server, name: `:${String(number).trim()}` };
}

async function startWebKit() {
  const [ENTER, CONTROL] = ["\uE007", "\uE009"];
  const [port, display, home] = [
    await freePort(),
    await startDisplay(),
    mkdtempSync(`${tmpdir()}/uvad-webkit-`),
  ];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, DISPLAY: display.name, HOME: home },
  });
  let path = "";
  async function call(command, body, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}${command}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, value?.message);
    return value;
  }
  const strokes = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
  const press = (actions) => call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  return {
    async open(url) {
      await eventually(
        () => path || call("/status", undefined, "GET").catch(() => false),
        "the driver",
      );
      path ||= `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
      await call("/url", { url });
    },
    reload: () => call("/refresh", {}),
    evaluate: (code) => call("/execute/sync", { script: `return ${code}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(
        await call("/element", { using: "css selector", value: selector }),
      );
      await call(`/element/${id}/click`, {});
    },
    type: (text) => press([...text.replaceAll("\n", ENTER)].flatMap(strokes)),
    pressWithControl: (key) => press([strokes(CONTROL)[0], ...strokes(key), strokes(CONTROL)[1]]),
    async close() {
      if (path) await call("", undefined, "DELETE").catch(() => {});
      for (const child of [driver, display.server]) await once((child.kill(), child), "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function walkThrough(browser, url) {
  const read = (selector, member) =>
    browser.evaluate(`document.querySelector("${selector}")?.${member} ?? ""`);
  const shows = (selector, pattern, member = "textContent") =>
    eventually(
      async () => pattern.test(await read(selector, member)),
      `${selector} shows ${pattern}`,
      30,
    );
  await browser.open(`${url}/#xor`);
  await shows("#output", /^2\n15\n$/);
  await browser.click("#input");
  await browser.pressWithControl("a");
  await browser.type("8 1");
  await shows("#output", /^9\n$/);
  await browser.reload();
  await shows("#output", /^9\n$/);
  await shows("#recent", /^8 1/);

  await browser.click("#find-my-bug");
  await eventually(
    () => browser.evaluate('performance.getEntries().some(({ name }) => name.endsWith("/exam"))'),
    "the exam",
  );
  await browser.click("#copy-exam");
  await shows("#toast", /^Exam copied/);
  await browser.click("#exam-output");
  await browser.pressWithControl("v");
  await shows("#exam-output", /^1 2\n3 1\n/, "value");
  const output = xor.wrong.carried(await read("#exam-output", "value"));
  await browser.pressWithControl("a");
  await browser.type(output);
  await browser.click("#exam .primary");
  await shows("#exam-result", /^Wrong answer 16 of 20.*dropped-carry/);

  await browser.open(`${url}/docs`);
  await shows("#reference", /POST \/skyline/);
}

for (const [name, start, programs] of [
  ["Firefox", startFirefox, ["firefox-esr"]],
  ["WebKit", startWebKit, ["WebKitWebDriver", "Xvfb"]],
]) {
  const missing = programs.find((program) => !pathOf(program));
  serviceTest(
    `${name}: solve, type, reload, copy the exam, judge it, and open the docs`,
    [],
    async ({ url }) => {
      const browser = await start();
      try {
        await walkThrough(browser, url);
      } finally {
        await browser.close();
      }
    },
    { skip: missing && `${missing} is not installed` },
  );
}
