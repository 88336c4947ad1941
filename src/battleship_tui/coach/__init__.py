"""What teaches: the review of a game, the lessons, practice, the rank and the adviser."""
