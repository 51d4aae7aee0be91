// A reply depends on its own request alone, whatever the process has served before.
import assert from "node:assert/strict";
import { decksAsText, randomDecks, seeded, times } from "../../support/inputs.js";
import { withService } from "../../support/service.js";
import { askOnce, head, postOf } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const ONE_THREAD = ["--threads", 1];
const CASES = [
  ["xor", "", "4 6\n6 9\n", "2\n15\n"],
  ["skyline", "", "2 7 6\n", "2 7 6 0\n"],
  ["skyline", "?format=leetcode", "[[2,6,7]]", "[[2,7],[6,0]]\n"],
  ["accordion", "", decksAsText(randomDecks(1)), "1 pile remaining: 52\n"],
];
const PIECES = ["5 ms", "\n", "\r\n", " ", "[", "]", ",", "#", "\t", "0", "left right height\n"];

const below = seeded(18);
const pick = (list) => list[below(list.length)];
const damaged = (text) =>
  text.slice(0, text.length - below(2) * below(text.length)) +
  times(below(4), () => pick(PIECES)).join("");

function requestsFor([problem, query, input, output]) {
  const post = (route, body) => postOf(`/${problem}/${route}${query}`, body);
  return [
    post("check", JSON.stringify({ input, output: `${output}5 ms` })),
    ...times(6, () => post("check", JSON.stringify({ input, output: damaged(output) }))),
    ...times(2, () => post("text", damaged(input))),
    post("batch", JSON.stringify({ input: damaged(input) })),
    postOf(`/${problem}`, damaged(input)),
    head(`GET /${problem}/generate${query}`),
  ];
}

async function replyTo(service, request) {
  const { headers, body } = await askOnce(service, request);
  return headers.replace(/^(Date|X-Request-Id):.*/gm, "") + body;
}

serviceTest("a used process gives the same replies as a new one", ONE_THREAD, async (used) => {
  for (const request of CASES.flatMap(requestsFor)) {
    const output = "secret ".repeat(1 + below(600));
    await askOnce(used, postOf("/xor/check", JSON.stringify({ input: "4 6", output })));
    const fromNew = await withService(ONE_THREAD, (fresh) => replyTo(fresh, request));
    assert.equal(await replyTo(used, request), fromNew, request);
  }
});
