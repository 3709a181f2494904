"""What a hunt compares, and how a hit is made smaller."""
