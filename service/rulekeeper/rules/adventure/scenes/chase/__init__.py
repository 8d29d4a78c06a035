"""Chases: pursuers and quarry on a track of nine cards."""
