"""The catalog of all procedures, who may call them, and how one is run."""
