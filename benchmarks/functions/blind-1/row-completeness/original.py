def row_completeness(rows):
    """Share of filled fields in each comma-separated row."""
    shares = []
    for row in rows:
        fields = row.split(",")
        filled = sum(1 for field in fields if field.strip())
        shares.append(filled / len(fields))
    return shares
