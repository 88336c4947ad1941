from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Rules, Shot
from battleship_tui.text.adviser import ask_answer
from tests.games import cell


def test_a_new_cell_is_asked_about_and_an_answered_one_can_be_changed():
    adviser = Adviser(Rules(size=5, lengths=(3,))).after(Shot.parse("a1 miss", 5))
    assert ask_answer(adviser, cell("b2")) == "Miss, hit or sunk at b2?"
    assert ask_answer(adviser, cell("a1")) == "Change a1 miss?"
