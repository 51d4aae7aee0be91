// Right skyline programs, of different methods. Each uses nothing outside itself, since its text is
// changed and run. It gets the buildings as [left, height, right], and gives the numbers to print.

export function painting(city) {
  const heights = new Int32Array(10000);
  let first = 10000;
  let last = 0;
  for (const [left, height, right] of city) {
    for (let x = left; x < right; x++) if (heights[x] < height) heights[x] = height;
    first = Math.min(first, left);
    last = Math.max(last, right);
  }
  const numbers = [];
  let before = 0;
  for (let x = first; x <= last; x++) {
    if (heights[x] !== before) numbers.push(x, heights[x]);
    before = heights[x];
  }
  return numbers;
}

// Its bounds come from the data, and have room to spare, which hides a bound that is a little wrong.
export function paintingWithMargin(city) {
  let furthest = city[0];
  for (const building of city) if (building[2] > furthest[2]) furthest = building;
  const heights = new Int32Array(10010);
  for (const [left, height, right] of city)
    for (let x = left; x < right; x++) heights[x] = Math.max(heights[x], height);
  const numbers = [];
  for (let x = city[0][0]; x <= furthest[2] + 2; x++)
    if (heights[x] !== heights[x - 1]) numbers.push(x, heights[x]);
  return numbers;
}

export function paintingToEnd(city) {
  const heights = new Int32Array(10010);
  let end = 0;
  for (const [left, height, right] of city) {
    for (let x = left; x < right; x++) if (height > heights[x]) heights[x] = height;
    end = Math.max(end, right + 1);
  }
  const numbers = [];
  for (let x = 1; x <= end; x++) if (heights[x] !== heights[x - 1]) numbers.push(x, heights[x]);
  return numbers;
}

export function paintingRanks(city) {
  const xs = [...new Set(city.flatMap((building) => [building[0], building[2]]))];
  xs.sort((one, other) => one - other);
  const rankOf = new Map(xs.map((x, rank) => [x, rank]));
  const heights = xs.map(() => 0);
  for (let i = 0; i < city.length; i++)
    for (let rank = rankOf.get(city[i][0]); xs[rank] < city[i][2]; rank++)
      heights[rank] = Math.max(heights[rank], city[i][1]);
  const numbers = [];
  for (let rank = 0; rank < xs.length; rank++)
    if (rank === 0 || heights[rank] !== heights[rank - 1]) numbers.push(xs[rank], heights[rank]);
  return numbers;
}

export function heap(city) {
  const roofs = [];
  const swap = (i, j) => ([roofs[i], roofs[j]] = [roofs[j], roofs[i]]);
  const push = (roof) => {
    roofs.push(roof);
    for (let i = roofs.length - 1; i > 0 && roofs[(i - 1) >> 1][1] < roofs[i][1]; i = (i - 1) >> 1)
      swap(i, (i - 1) >> 1);
  };
  const pop = () => {
    swap(0, roofs.length - 1);
    roofs.pop();
    for (let i = 0, child = 1; child < roofs.length; child = 2 * i + 1) {
      if (child + 1 < roofs.length && roofs[child + 1][1] > roofs[child][1]) child++;
      if (roofs[child][1] <= roofs[i][1]) break;
      swap(i, child);
      i = child;
    }
  };
  const numbers = [];
  let next = 0;
  while (next < city.length || roofs.length > 0) {
    let x = roofs.length > 0 ? roofs[0][2] : Infinity;
    if (next < city.length && city[next][0] <= x) x = city[next][0];
    while (next < city.length && city[next][0] === x) push(city[next++]);
    while (roofs.length > 0 && roofs[0][2] <= x) pop();
    const height = roofs.length > 0 ? roofs[0][1] : 0;
    if (numbers.length === 0 || numbers[numbers.length - 1] !== height) numbers.push(x, height);
  }
  return numbers;
}

export function multiset(city) {
  const walls = [];
  for (const [left, height, right] of city) {
    walls.push([left, -height]);
    walls.push([right, height]);
  }
  walls.sort((one, other) => (one[0] !== other[0] ? one[0] - other[0] : one[1] - other[1]));
  const standing = [0];
  const placeOf = (height) => {
    let low = 0;
    let high = standing.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (standing[middle] < height) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const numbers = [];
  let before = 0;
  for (const [x, height] of walls) {
    if (height < 0) standing.splice(placeOf(-height), 0, -height);
    else standing.splice(placeOf(height), 1);
    const top = standing[standing.length - 1];
    if (top !== before) numbers.push(x, top);
    before = top;
  }
  return numbers;
}

export function counting(city) {
  const changes = new Map();
  const note = (x, height, by) => changes.set(x, [...(changes.get(x) ?? []), [height, by]]);
  for (const [left, height, right] of city) {
    note(left, height, 1);
    note(right, height, -1);
  }
  const counts = new Map();
  const numbers = [];
  let top = 0;
  for (const x of [...changes.keys()].sort((one, other) => one - other)) {
    const before = top;
    for (const [height, by] of changes.get(x)) {
      counts.set(height, (counts.get(height) ?? 0) + by);
      if (counts.get(height) === 0) counts.delete(height);
      if (by > 0 && height > top) top = height;
    }
    if (!counts.has(top)) top = Math.max(0, ...counts.keys());
    if (top !== before) numbers.push(x, top);
  }
  return numbers;
}

export function merging(city) {
  const merge = (one, other) => {
    const merged = [];
    let i = 0;
    let j = 0;
    let first = 0;
    let second = 0;
    while (i < one.length && j < other.length) {
      const x = Math.min(one[i][0], other[j][0]);
      if (one[i][0] === x) first = one[i++][1];
      if (other[j][0] === x) second = other[j++][1];
      const height = Math.max(first, second);
      if (merged.length === 0 || merged[merged.length - 1][1] !== height) merged.push([x, height]);
    }
    while (i < one.length) merged.push(one[i++]);
    while (j < other.length) merged.push(other[j++]);
    return merged;
  };
  const outline = (from, to) => {
    if (to - from === 1)
      return [
        [city[from][0], city[from][1]],
        [city[from][2], 0],
      ];
    const middle = (from + to) >> 1;
    return merge(outline(from, middle), outline(middle, to));
  };
  return outline(0, city.length).flat();
}

export function mergingInRounds(city) {
  const merge = (one, other = []) => {
    const merged = [];
    const heights = [0, 0];
    const points = [...one.map((point) => [...point, 0]), ...other.map((point) => [...point, 1])];
    for (const [x, height, side] of points.sort((a, b) => a[0] - b[0])) {
      heights[side] = height;
      if (merged.at(-1)?.[0] === x) merged.pop();
      if (merged.at(-1)?.[1] !== Math.max(...heights)) merged.push([x, Math.max(...heights)]);
    }
    return merged;
  };
  let parts = city.map(([left, height, right]) => [
    [left, height],
    [right, 0],
  ]);
  let result = [];
  if (parts.length === 1) result = parts[0];
  while (parts.length > 1) {
    const next = [];
    for (let i = 0; i < parts.length; i += 2) next.push(merge(parts[i], parts[i + 1]));
    parts = next;
    result = parts[0];
  }
  return result.flat();
}

export function segments(city) {
  const done = [];
  let open = [{ from: 0, to: 10000, height: 0 }];
  for (const [left, height, right] of city) {
    const next = [];
    for (const segment of open) {
      if (segment.to <= left) {
        done.push(segment);
      } else if (segment.from >= right || segment.height >= height) {
        next.push(segment);
      } else {
        if (segment.from < left) next.push({ ...segment, to: left });
        next.push({ from: Math.max(segment.from, left), to: Math.min(segment.to, right), height });
        if (segment.to > right) next.push({ ...segment, from: right });
      }
    }
    open = next;
  }
  const numbers = [];
  let before = 0;
  for (const { from, height } of [...done, ...open]) {
    if (height !== before) numbers.push(from, height);
    before = height;
  }
  return numbers;
}

export function inserting(city) {
  const points = [[0, 0]];
  const split = (x) => {
    let i = points.length - 1;
    while (points[i][0] > x) i--;
    if (points[i][0] === x) return i;
    points.splice(i + 1, 0, [x, points[i][1]]);
    return i + 1;
  };
  for (const [left, height, right] of city) {
    const from = split(left);
    const to = split(right);
    for (let i = from; i < to; i++) points[i][1] = Math.max(points[i][1], height);
    for (let i = to; i >= from; i--) if (points[i][1] === points[i - 1][1]) points.splice(i, 1);
  }
  return points.slice(1).flat();
}

export function tree(city) {
  const tops = new Int32Array(4 * 10000);
  const raise = (node, from, to, [left, height, right]) => {
    if (right <= from || to <= left) return;
    if (left <= from && to <= right) {
      tops[node] = Math.max(tops[node], height);
      return;
    }
    const middle = (from + to) >> 1;
    raise(2 * node, from, middle, [left, height, right]);
    raise(2 * node + 1, middle, to, [left, height, right]);
  };
  const heightAt = (node, from, to, x) => {
    if (to - from === 1) return tops[node];
    const middle = (from + to) >> 1;
    const below =
      x < middle ? heightAt(2 * node, from, middle, x) : heightAt(2 * node + 1, middle, to, x);
    return Math.max(tops[node], below);
  };
  for (const building of city) raise(1, 0, 10000, building);
  const numbers = [];
  for (const x of city.flatMap(([left, , right]) => [left, right]).sort((a, b) => a - b)) {
    const height = heightAt(1, 0, 10000, x);
    if (height !== (numbers.at(-1) ?? 0)) numbers.push(x, height);
  }
  return numbers;
}
