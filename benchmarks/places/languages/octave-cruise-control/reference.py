def clamp(value, low, high):
    return min(max(value, low), high)


kp, ki, kd = 420.0, 55.0, 30.0
mass, drag, dt, target = 1150.0, 0.42, 0.5, 24.0
speed, integral = 15.0, 0.0
previous = target - speed
speeds, work = [], 0.0
for step in range(60):
    error = target - speed
    integral += error * dt
    demand = kp * error + ki * integral + kd * (error - previous) / dt
    force = clamp(demand, -1500.0, 2800.0)
    hill = 350.0 if step >= 35 else 0.0
    speed += (force - drag * speed**2 - hill) / mass * dt
    work += force * speed * dt
    previous = error
    speeds.append(speed)

print(f"final {speed:.9f}")
print(f"overshoot {max(speeds) - target:.9f}")
print(f"settled {sum(speeds[-10:]) / 10:.9f}")
print(f"work_kj {work / 1000:.9f}")
