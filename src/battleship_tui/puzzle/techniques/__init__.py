"""Every technique that a hint may use, the simplest first.

To add one, write its rule and its `Technique` in one of these modules, and list it here.
That changes no puzzle, since the generator has lists of its own.
"""

from . import crowded, easy, hard, medium, supposing, trial

WITHOUT_GUESSING = (
    easy.EMPTY_LINE,
    easy.GIVEN_CELLS,
    easy.SHIPS_END,
    easy.SHIPS_MIDDLE,
    easy.CORNERS,
    easy.FULL_LINE,
    easy.JUST_ENOUGH,
    medium.LONGEST_SHIP,
    medium.CANNOT_GROW,
    medium.ONLY_PLACES,
    medium.OVERLAP,
    medium.UNFINISHED_SHIP,
    medium.NOTHING_FITS,
    hard.MISSING_COUNTS,
    hard.ONE_TO_SPARE,
    hard.TIGHT_LINE,
    hard.LONG_SHIPS,
    crowded.SIDE_BY_SIDE,
    crowded.ONLY_SO_MANY,
    crowded.NO_GAPS,
)
SHORT = (*WITHOUT_GUESSING, supposing.SUPPOSE, supposing.TRY_A_PLACE)
TECHNIQUES = (*SHORT, trial.long_trial(WITHOUT_GUESSING))
