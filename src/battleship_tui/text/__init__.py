"""Values in, sentences and tables out. Nothing here reads the database or the clock."""
