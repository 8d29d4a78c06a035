"""Table files, as docs/table-files.md describes them.

Each format has a module that reads it into a `Draft` and, if it is exported, writes it.
"""
