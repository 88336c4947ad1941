"""What is kept: the record of a game, the database that holds it, and statistics."""
