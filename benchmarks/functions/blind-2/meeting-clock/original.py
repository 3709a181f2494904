def local_time(hour, minute, offset_minutes):
    total = hour * 60 + minute + offset_minutes
    day_shift = total // 1440
    of_day = total % 1440
    return {"day": day_shift, "hour": of_day // 60, "minute": of_day % 60}
