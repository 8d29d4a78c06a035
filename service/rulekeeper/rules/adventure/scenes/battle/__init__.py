"""Mass battles: two armies and their commanders."""
