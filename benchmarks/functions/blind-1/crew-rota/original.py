from datetime import date


def crew_on_duty(crews: list[str], anchor: str, day: str, stint_days: int) -> str:
    """The crew on duty on a day, given any date on which crews[0] begins a stint."""
    if not crews or stint_days < 1:
        raise ValueError("need at least one crew and a positive stint")
    elapsed = (date.fromisoformat(day) - date.fromisoformat(anchor)).days
    return crews[(elapsed // stint_days) % len(crews)]
