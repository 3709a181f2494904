'use strict';

const DURATION = { 1: 3, 2: 5, 3: 2, 4: 4, 5: 6, 6: 1 };
const NEEDS = { 1: [], 2: [1], 3: [1], 4: [2, 3], 5: [3], 6: [4, 5] };

function earliestFinish(tasks) {
  const finish = {};
  for (const task of tasks) {
    const start = Math.max(0, ...NEEDS[task].map((other) => finish[other]));
    finish[task] = start + DURATION[task];
  }
  return finish;
}

function latestFinish(tasks, deadline) {
  const latest = {};
  for (const task of [...tasks].reverse()) {
    const followers = tasks.filter((other) => NEEDS[other].includes(task));
    latest[task] = Math.min(deadline, ...followers.map((f) => latest[f] - DURATION[f]));
  }
  return latest;
}

const tasks = Object.keys(DURATION);
const finish = earliestFinish(tasks);
const deadline = Math.max(...Object.values(finish));
const latest = latestFinish(tasks, deadline);
console.log(`length ${deadline}`);
for (const task of tasks) {
  console.log(`task ${task} finish ${finish[task]} slack ${latest[task] - finish[task]}`);
}
