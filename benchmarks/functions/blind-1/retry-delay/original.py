def retry_delay(attempt: int, base_ms: int, cap_ms: int) -> int:
    """Capped exponential backoff. The first attempt is number 1."""
    if attempt < 1:
        raise ValueError("attempt starts at 1")
    if base_ms <= 0 or cap_ms < base_ms:
        raise ValueError("need 0 < base_ms <= cap_ms")
    return min(cap_ms, base_ms * 2 ** (attempt - 1))
