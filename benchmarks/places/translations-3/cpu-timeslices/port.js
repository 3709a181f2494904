const PROCESSES = [["editor", 7], ["backup", 14], ["shell", 3], ["compiler", 11], ["mail", 5]];

function roundRobin(processes, quantum) {
  const ready = processes.map(([name, burst]) => ({ name, left: burst }));
  let clock = 0;
  let slices = 0;
  let index = 0;
  const finished = new Map();
  while (ready.length > 0) {
    index %= ready.length;
    const task = ready[index];
    const run = Math.min(quantum, task.left);
    task.left -= run;
    clock += run;
    slices += 1;
    if (task.left === 0) {
      finished.set(task.name, clock);
      ready.splice(index);
    } else {
      index += 1;
    }
  }
  return { finished, slices };
}

for (const quantum of [2, 4, 8]) {
  const { finished, slices } = roundRobin(PROCESSES, quantum);
  const turnaround = [...finished.values()].reduce((a, b) => a + b, 0) / finished.size;
  console.log(`quantum ${quantum}: slices ${slices} turnaround ${turnaround.toFixed(2)}`);
}
console.log("total work:", PROCESSES.reduce((acc, [, burst]) => acc + burst, 0));
