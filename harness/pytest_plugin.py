"""Gives pytest one test per edition and case of an editions.yaml."""
