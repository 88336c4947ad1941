"""What teaches: the review of a game, practice and the adviser."""
