"""Procedures about the campaign itself, which belong to no game: tokens, undo and the like."""
