"""Sheets, cards, trait rolls and damage. Nothing here knows of scenes."""
