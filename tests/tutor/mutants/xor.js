// Right xor programs: see skyline.js. Each gets the pairs, and gives the lines to print.

export function dividing(pairs) {
  const lines = [];
  for (let [a, b] of pairs) {
    let result = 0;
    let power = 1;
    while (a > 0 || b > 0) {
      result += (((a % 2) + (b % 2)) % 2) * power;
      a = Math.floor(a / 2);
      b = Math.floor(b / 2);
      power *= 2;
    }
    lines.push(result);
  }
  return lines;
}

// ">>> 0" cuts a value to 32 bits, as an unsigned int does.
export function shifting(pairs) {
  const lines = [];
  for (let [a, b] of pairs) {
    let result = 0;
    for (let bit = 1; (a | b) >>> 0 !== 0; bit *= 2) {
      if (a % 2 !== b % 2) result += bit;
      a >>>= 1;
      b >>>= 1;
    }
    lines.push(result);
  }
  return lines;
}

export function arraysOfBits(pairs) {
  const first = new Int8Array(32);
  const second = new Int8Array(32);
  const spread = (value, bits) => {
    bits.fill(0);
    for (let i = 31; i >= 0; i--) {
      if (value >= 2 ** i) {
        bits[i] = 1;
        value -= 2 ** i;
      }
    }
  };
  const lines = [];
  for (let i = 0; i < pairs.length; i++) {
    spread(pairs[i][0], first);
    spread(pairs[i][1], second);
    let result = 0;
    for (let bit = 0; bit < 32; bit++) if (first[bit] !== second[bit]) result += 2 ** bit;
    lines.push(result);
  }
  return lines;
}

export function strings(pairs) {
  return pairs.map((pair) => {
    let one = pair[0].toString(2);
    let other = pair[1].toString(2);
    const length = Math.max(one.length, other.length);
    while (one.length < length) one = `0${one}`;
    while (other.length < length) other = `0${other}`;
    let result = 0;
    for (let i = 0; i < length; i++) result = 2 * result + (one[i] === other[i] ? 0 : 1);
    return result;
  });
}
