"""Panels over the board. Each gives back an action."""
