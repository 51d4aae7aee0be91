import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

const uvad = createClient<paths>({ baseUrl: "http://localhost:8080" });

const { data } = await uvad.POST("/skyline", {
  params: { query: { explain: true } },
  body: { buildings: [{ left: 1, height: 11, right: 5 }, [2, 6, 7]] },
});
for (const roof of data?.explain?.roofs ?? []) {
  console.log(`building ${roof.building} shows from ${roof.left} to ${roof.right}`);
}

const { error } = await uvad.POST("/xor", { body: { a: -1, b: 6 } });
console.log(error?.code, error?.pointer);
