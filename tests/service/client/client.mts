import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

const uvad = createClient<paths>({ baseUrl: "http://127.0.0.1:8080" });

const { data } = await uvad.POST("/skyline", {
  params: { query: { explain: true } },
  body: { buildings: [{ left: 1, height: 11, right: 5 }, [2, 6, 7]] },
});
for (const roof of data?.explain?.roofs ?? []) {
  console.log(`building ${roof.building} shows from ${roof.left} to ${roof.right}`);
}

// The client takes every body for JSON, unless it is told that one is text.
const input = await uvad.GET("/xor/generate", { params: { query: { count: 2 } }, parseAs: "text" });
const answer = await uvad.POST("/xor/text", {
  body: input.data ?? "",
  bodySerializer: (text) => text,
  headers: { "Content-Type": "text/plain" },
  parseAs: "text",
});
console.log(answer.data);

// Find my bug: run a program on the exam, and send its output. This one prints only "3".
const exam = await uvad.POST("/xor/exam", {
  body: "3\n",
  bodySerializer: (text) => text,
  headers: { "Content-Type": "text/plain" },
});
if (typeof exam.data === "object") console.log(exam.data.test?.name, exam.data.cause?.basis);

const { error } = await uvad.POST("/xor", { body: { a: -1, b: 6 } });
const expected: components["schemas"]["ErrorCode"] = "out_of_range";
console.log(error?.code === expected, error?.pointer);
