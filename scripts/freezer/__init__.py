"""Packs a released edition of the rules into an archive that audits can run."""
