CAST = [(0, 13.8, 24.1), (15, 11.2, 30.6), (40, 8.1, 33.4),
        (90, 6.7, 34.5), (180, 6.9, 34.9), (320, 7.2, 35.1)]


def sound_speed(depth, t, salinity):
    s = salinity - 35
    c = 1448.96 + 4.591 * t
    c += -5.304e-2 * t ** 2 + 2.374e-4 * t ** 3
    c += 1.340 * s - 1.025e-2 * t * s
    c += 1.630e-2 * depth + 1.675e-7 * depth ** 2
    return c


def echo_time(speeds):
    seconds = 0
    for i in range(1, len(CAST)):
        layer = CAST[i][0] - CAST[i - 1][0]
        seconds += 2 * layer / (speeds[i] + speeds[i - 1])
    return 2 * seconds


speeds = [sound_speed(*sample) for sample in CAST]
for sample, speed in zip(CAST, speeds):
    print(f"speed at {sample[0]} m:", speed)
print("channel depth:", CAST[speeds.index(min(speeds))][0])
print("echo seconds:", echo_time(speeds))
