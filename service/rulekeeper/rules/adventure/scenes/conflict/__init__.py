"""Social conflicts: three rounds of argument."""
