"""Values in, sentences and tables out."""
