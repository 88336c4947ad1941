"""`python -m battleship_tui` is the `battleship` command."""

from .cli import main

if __name__ == "__main__":
    main()
