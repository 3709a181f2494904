const PARAMS = { birth: 0.9, predation: 0.045, gain: 0.02, death: 0.7 };

function simulate(prey, predators, years, dt = 0.05) {
  const { birth, predation, gain, death } = PARAMS;
  const history = [];
  const steps = Math.round(years / dt);
  for (let i = 0; i < steps; i++) {
    prey += dt * prey * (birth - predation * predators);
    predators += dt * predators * (gain * prey - death);
    history.push([prey, predators]);
  }
  return history;
}

function countPeaks(series) {
  return series.slice(1, -1).filter((b, i) => series[i] < b && b > series[i + 2]).length;
}

const history = simulate(40, 9, 15);
const hares = history.map(([h]) => h);
const lynxes = history.map(([, l]) => l);
console.log("steps:", history.length);
console.log("hare peaks:", countPeaks(hares));
console.log(`most hares: ${Math.max(...hares).toFixed(2)}`);
console.log(`fewest lynxes: ${Math.min(...lynxes).toFixed(2)}`);
console.log(`final: ${hares.at(-1).toFixed(2)} ${lynxes.at(-1).toFixed(2)}`);
