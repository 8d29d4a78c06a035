"""Dramatic tasks: gather enough tokens before the rounds run out."""
