// The same two routes as a competent Fastify user would write them: schemas in and out, no log.
import Fastify from "fastify";

const object = (properties) => ({ type: "object", required: Object.keys(properties), properties });
const array = (items, more) => ({ type: "array", items, ...more });
const integer = { type: "integer" };
const unsigned = { type: "integer", minimum: 0, maximum: 2 ** 32 - 1 };
const signed = { type: "integer", minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

/** A max-heap of roofs in two typed arrays. */
class Roofs {
  size = 0;

  constructor(capacity) {
    this.heights = new Int32Array(capacity);
    this.rights = new Int32Array(capacity);
  }

  push(height, right) {
    const { heights, rights } = this;
    let slot = this.size++;
    for (let parent; slot > 0 && heights[(parent = (slot - 1) >> 1)] < height; slot = parent) {
      heights[slot] = heights[parent];
      rights[slot] = rights[parent];
    }
    heights[slot] = height;
    rights[slot] = right;
  }

  pop() {
    const { heights, rights } = this;
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; slot = child, child = 2 * child + 1) {
      if (child + 1 < last && heights[child + 1] > heights[child]) child++;
      if (heights[child] <= heights[last]) break;
      heights[slot] = heights[child];
      rights[slot] = rights[child];
    }
    heights[slot] = heights[last];
    rights[slot] = rights[last];
  }
}

function skyline(buildings) {
  buildings.sort((one, other) => one[0] - other[0]);
  const roofs = new Roofs(buildings.length);
  const points = [];
  for (let next = 0, last = 0; next < buildings.length || roofs.size > 0;) {
    const start = next < buildings.length ? buildings[next][0] : Infinity;
    const x = roofs.size > 0 ? Math.min(start, roofs.rights[0]) : start;
    for (; next < buildings.length && buildings[next][0] === x; next++)
      roofs.push(buildings[next][1], buildings[next][2]);
    while (roofs.size > 0 && roofs.rights[0] <= x) roofs.pop();
    const height = roofs.size > 0 ? roofs.heights[0] : 0;
    if (height !== last) points.push({ x, height });
    last = height;
  }
  return points;
}

const app = Fastify({ logger: false, bodyLimit: 16 * 2 ** 20 });

const xorSchema = {
  body: object({ a: unsigned, b: unsigned }),
  response: { 200: object({ result: integer }) },
};
app.post("/xor", { schema: xorSchema }, ({ body }, reply) => {
  reply.send({ result: (body.a ^ body.b) >>> 0 });
});

const skylineSchema = {
  body: object({ buildings: array(array(signed, { minItems: 3, maxItems: 3 })) }),
  response: { 200: object({ skyline: array(object({ x: integer, height: integer })) }) },
};
app.post("/skyline", { schema: skylineSchema }, ({ body }, reply) => {
  reply.send({ skyline: skyline(body.buildings) });
});

console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
