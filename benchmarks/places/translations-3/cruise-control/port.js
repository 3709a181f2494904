class Controller {
  constructor(kp, ki, kd) {
    this.kp = kp;
    this.ki = ki;
    this.kd = kd;
    this.integral = 0;
    this.lastError = 0;
  }

  update(error, dt) {
    this.integral += error * dt;
    const derivative = (error - this.lastError) / dt;
    const output = this.kp * error + this.ki * this.integral + this.kd * derivative;
    return Math.max(-3, Math.min(3, output));
  }
}

function drive(target, steps, dt = 0.25) {
  const controller = new Controller(0.6, 0.08, 0.15);
  let speed = 20;
  const trace = [];
  for (let i = 0; i < steps; i++) {
    const throttle = controller.update(target - speed, dt);
    speed += (throttle - 0.002 * speed ** 2) * dt;
    trace.push(speed);
  }
  return trace;
}

const trace = drive(27, 80);
for (const second of [1, 5, 10, 20]) {
  console.log(`speed at ${second}s: ${trace[second * 4 - 1].toFixed(3)}`);
}
console.log(`peak: ${Math.max(...trace).toFixed(3)}`);
