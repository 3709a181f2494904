"""Making inputs that are like the user's examples, and shrinking one on which two sides differ."""
