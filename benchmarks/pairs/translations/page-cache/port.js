function makeTrace(length) {
  let state = 17;
  const trace = [];
  for (let i = 0; i < length; i++) {
    state = (state * 75 + 74) % 65537;
    const spread = state % 3 === 0 ? 16 : 5;
    trace.push(Math.floor(state / 7) % spread);
  }
  return trace;
}

function simulate(trace, capacity) {
  const cache = {};
  let hits = 0;
  let writeBacks = 0;
  trace.forEach((page, tick) => {
    let dirty = tick % 4 === 0;
    if (page in cache) {
      hits += 1;
      dirty = cache[page] || dirty;
      delete cache[page];
    } else if (Object.keys(cache).length === capacity) {
      const oldest = Object.keys(cache)[0];
      if (cache[oldest]) writeBacks += 1;
      delete cache[oldest];
    }
    cache[page] = dirty;
  });
  return [hits, writeBacks];
}

const [hits, writeBacks] = simulate(makeTrace(80), 6);
console.log(`hits ${hits}`);
console.log(`write-backs ${writeBacks}`);
