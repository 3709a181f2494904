clamp = @(value, low, high) min(max(value, low), high);

gains = struct("p", 420, "i", 55, "d", 30);
mass = 1150;
drag = 0.42;
dt = 0.5;
target = 24;
speed = 15;
integral = 0;
previous = target - speed;
speeds = zeros(1, 60);
work = 0;
for step = 1:60
  err = target - speed;
  integral += err * dt;
  demand = gains.p * err + gains.i * integral + gains.d * (err - previous) / dt;
  force = clamp(demand, -1500, 2800);
  if step > 35
    hill = 350;
  else
    hill = 0;
  end
  speed += (force - drag * speed^2 - hill) / mass * dt;
  work += force * speed * dt;
  previous = err;
  speeds(step) = speed;
end

printf("final %.9f\n", speed);
printf("overshoot %.9f\n", max(speeds) - target);
printf("settled %.9f\n", mean(speeds(end - 9:end)));
printf("work_kj %.9f\n", work / 1000);
