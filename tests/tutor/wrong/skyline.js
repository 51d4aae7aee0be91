// Skyline programs, each with one slip. A name that is a mistake's code must be recognised as it.

const parse = (input) =>
  input
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
const format = (points) => `${points.flat().join(" ")}\n`;

/** Keeps a height for every coordinate from `first` to `last`. */
function painting({
  read = (b) => b,
  first = 1,
  last = () => 9999,
  paint = Math.max,
  change = (p) => p,
} = {}) {
  return (input) => {
    const buildings = parse(input).map(read);
    const heights = Array(10002).fill(0);
    for (const [left, height, right] of buildings)
      for (let x = left; x < right; x++) heights[x] = paint(heights[x], height);
    const points = [];
    for (let x = first, end = last(buildings); x <= end; x++)
      if (heights[x] !== heights[x - 1]) points.push([x, heights[x]]);
    return format(change(points));
  };
}

const remove = (heights, height) =>
  heights.includes(height) && heights.splice(heights.indexOf(height), 1);

/** Takes the edges one at a time, with a multiset of heights. `tie` orders those at one x. */
function sweeping({
  across = (a, b) => a.x - b.x,
  tie = (a, b) => b.rise - a.rise,
  end = remove,
  isNews = (now, last) => now !== last,
} = {}) {
  return (input) => {
    const edges = parse(input).flatMap(([left, height, right]) => [
      { x: left, rise: height },
      { x: right, rise: -height },
    ]);
    const heights = [];
    const points = [];
    for (const [i, edge] of edges.sort((a, b) => across(a, b) || tie(a, b)).entries()) {
      const isRepeat = edge.x === edges[i - 1]?.x && edge.rise === edges[i - 1].rise;
      if (edge.rise > 0) heights.push(edge.rise);
      else end(heights, -edge.rise, isRepeat);
      const now = Math.max(0, ...heights);
      if (isNews(now, points.at(-1)?.[1] ?? 0, edge, points)) points.push([edge.x, now]);
    }
    return format(points);
  };
}

/** Keeps the standing buildings in a list, the tallest first, and drops them only from its front. */
function queueing({
  drops = Infinity,
  hasEnded = (right, x) => right <= x,
  keeps = () => true,
} = {}) {
  return (input) => {
    const buildings = parse(input);
    const xs = [...new Set(buildings.flatMap(([left, , right]) => [left, right]))];
    const standing = [];
    const points = [];
    for (const x of xs.sort((a, b) => a - b)) {
      for (const building of buildings.filter(([left]) => left === x))
        if (standing.length === 0 || keeps(building, standing)) standing.push(building);
      standing.sort((a, b) => b[1] - a[1]);
      for (let i = 0; i < drops && standing.length > 0 && hasEnded(standing[0][2], x); i++)
        standing.shift();
      const now = standing[0]?.[1] ?? 0;
      if (now !== points.at(-1)?.[1]) points.push([x, now]);
    }
    return format(points);
  };
}

const without = (isLost) => (input) =>
  painting()(
    parse(input)
      .filter((...found) => !isLost(...found))
      .map((b) => b.join(" "))
      .join("\n"),
  );
const startsFirst = (a, b) => Math.sign(b.rise) - Math.sign(a.rise);
const isUnitGap = (points, i) => points[i]?.[1] === 0 && points[i + 1]?.[0] === points[i][0] + 1;

function fillDips(points) {
  const filled = points.map(([x, height], i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    const isNarrow = before && after?.[0] === x + 1;
    return [x, isNarrow ? Math.max(height, Math.min(before[1], after[1])) : height];
  });
  return filled.filter(([, height], i) => height !== filled[i - 1]?.[1]);
}

function everyEdge(input) {
  const buildings = parse(input);
  const xs = [...new Set(buildings.flatMap(([left, , right]) => [left, right]))].sort(
    (a, b) => a - b,
  );
  const heightAt = (x) =>
    Math.max(...buildings.map(([left, height, right]) => (left <= x && x < right ? height : 0)));
  return format(xs.map((x) => [x, heightAt(x)]));
}

export const right = painting();
export const alsoRight = [sweeping(), queueing()];

export const wrong = {
  missing_final_zero: painting({ change: (points) => points.slice(0, -1) }),
  inclusive_right: painting({
    read: ([left, height, end]) => [left, height, end + 1],
    last: () => 10000,
  }),
  repeated_height: everyEdge,
  swapped_order: painting({ read: ([left, height, end]) => [left, end, height] }),
  gap_lost: painting({ change: fillDips }),
  leading_ground: painting({
    change: (points) => (points[0][0] > 1 ? [[1, 0], ...points] : points),
  }),
  two_at_one_x: sweeping({
    tie: (a, b) => startsFirst(a, b) || (a.rise > 0 ? a.rise - b.rise : b.rise - a.rise),
  }),
  needless_point: sweeping({ isNews: (now, last, { rise }) => now !== last || rise === now }),
  "misses the second of two that end together": sweeping({
    end: (heights, height, isRepeat) => isRepeat || remove(heights, height),
  }),
  "heights cut to three digits": painting({ paint: (old, height) => Math.max(old, height % 1000) }),
  "an array one short on the left": painting({ first: 2 }),
  "an array one short on the right": painting({ last: () => 9998 }),
  "an array of 8192": painting({ last: () => 8191 }),
  "ends at the last building's right edge": painting({ last: (buildings) => buildings.at(-1)[2] }),
  "heights in a byte": painting({ paint: (old, height) => Math.max(old, height % 256) }),
  "heights stop at 9998": painting({
    paint: (old, height) => Math.max(old, Math.min(height, 9998)),
  }),
  "a height of 1 is ground": painting({
    paint: (old, height) => (height > 1 ? Math.max(old, height) : old),
  }),
  "compares heights as strings": painting({
    paint: (old, height) => (`${height}` > `${old}` ? height : old),
  }),
  "the later building wins": painting({ paint: (old, height) => height }),
  "misses a step of one": painting({
    change: (points) => points.filter(([, h], i) => Math.abs(h - points[i - 1]?.[1]) !== 1),
  }),
  "bridges a gap of one": painting({
    change: (points) => points.filter((_, i) => !isUnitGap(points, i)),
  }),
  "prints no ground between buildings": painting({
    change: (points) => points.filter(([, h], i) => h || !points[i + 1]),
  }),
  "loses one-unit buildings": without(([left, , end]) => end - left === 1),
  "loses a building at 9998": without(([left]) => left === 9998),
  "loses a one-unit building at 1": without(([, , end]) => end === 2),
  "loses the last line": without((_, i, all) => i === all.length - 1),
  "keeps one building for each left edge": without(([left], i, all) => left === all[i + 1]?.[0]),
  "keeps the first of equal widths": without(
    ([left, , end], i, all) => left === all[i - 1]?.[0] && end === all[i - 1][2],
  ),
  "splits touching buildings": sweeping({ tie: (a, b) => -startsFirst(a, b) || b.rise - a.rise }),
  "ends the higher first": sweeping({
    tie: (a, b) => startsFirst(a, b) || Math.abs(b.rise) - Math.abs(a.rise),
  }),
  "leaves ties in the input's order": sweeping({ tie: startsFirst }),
  "keeps the first point at an x": sweeping({
    tie: () => 0,
    isNews: (now, last, { x }, points) => now !== last && x !== points.at(-1)?.[0],
  }),
  "erases every equal height": sweeping({
    end: (heights, height) => {
      while (remove(heights, height));
    },
  }),
  "always removes the tallest": sweeping({
    end: (heights) => remove(heights, Math.max(...heights)),
  }),
  "removes the newest": sweeping({ end: (heights) => heights.pop() }),
  "drops one ended building at a time": queueing({ drops: 1 }),
  "drops two ended buildings at a time": queueing({ drops: 2 }),
  "drops only what ends exactly here": queueing({ hasEnded: (end, x) => end === x }),
  "forgets a lower building": queueing({
    keeps: ([left, height], [top]) => height >= top[1] || top[2] <= left,
  }),
  "forgets an equal building": queueing({ keeps: ([, height], [top]) => height !== top[1] }),
  "remembers only five buildings": queueing({
    keeps: ([left], standing) => standing.filter((b) => b[2] > left).length < 5,
  }),
  "compares edges as strings": sweeping({ across: (a, b) => `${a.x}`.localeCompare(`${b.x}`) }),
  "never drops after the last start": (input) =>
    painting({
      change: (points) => points.filter(([x], i) => x <= parse(input).at(-1)[0] || !points[i + 1]),
    })(input),
  "remembers only two buildings": queueing({
    keeps: ([left], standing) => standing.filter((b) => b[2] > left).length < 2,
  }),
};

/** Bugs that only large inputs show. */
export const wrongWhenLarge = {
  "an output buffer of 90,000 bytes": (input) => right(input).slice(0, 90000),
  "room for 1,000 buildings": without((_, i) => i >= 1000),
};
