"""What is kept between runs: games, puzzles and settings, and the statistics over them.

Read it in the order `record`, `export`, `migrations`, `database`, `store`, `table`, `games`,
`puzzles`, `stats`.
"""
