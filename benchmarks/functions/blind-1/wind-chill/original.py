def feels_like(temp_c, wind_kmh):
    if wind_kmh < 0:
        raise ValueError("wind speed must not be negative")
    if temp_c > 10 or wind_kmh < 4.8:
        return temp_c
    v = wind_kmh ** 0.16
    return 13.12 + 0.6215 * temp_c - 11.37 * v + 0.3965 * temp_c * v
