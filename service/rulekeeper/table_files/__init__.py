"""Table files, as docs/table-files.md describes them.

`files` finds the format. Each format has a module whose `tables` gives a `Reader` for each table
in the file, which fills a `Draft`. Formats with cells share `sheets`, `columns` and `grid`. Pasted
text passes through `numbering`, `sections` and `wrapping`. An import is recorded as the saving of
its rows, so no audit runs this code.
"""
