def stock_audit(expected: list[str], scanned: list[str]) -> dict:
    """Compare the shelf codes on record with those scanned."""
    seen = set(scanned)
    missing = [code for code in expected if code not in seen]
    coverage = 1 - len(missing) / len(expected) if expected else 1.0
    return {"missing": missing, "coverage": coverage}
