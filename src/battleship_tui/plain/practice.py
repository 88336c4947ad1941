"""A round of practice in plain mode."""

from datetime import date

from ..coach.choice import Choice
from ..coach.grading import grade_latest
from ..coach.practice import Progress, Round
from ..coach.questions import Question
from ..engine import BattleshipError, Location
from ..saves.store import Store
from ..text import practice
from ..text.reasons import tell_afloat
from .boards import ODDS_KEY, draw_chart, draw_odds
from .prompts import read, tell_notice

_HELP = "Type the cell with the best odds, or quit. S is a hit, # a wreck and X water."


def practise(store: Store, seed: int) -> None:
    """Ask a round's questions. Quitting raises `EOFError`, and keeps the progress so far."""
    grade_latest(store)
    round_ = Round.start(store, seed)
    print(_HELP)
    try:
        while not round_.is_over:
            question = round_.question(store)
            number = f"Question {len(round_.answers) + 1} of {len(round_.plan)}."
            print(f"\n{number} {practice.tell_source(question, date.today())}".rstrip())
            choice = _ask(question)
            round_ = round_.after(choice, store)
            print(draw_odds(question.chart, question.judgement.odds), ODDS_KEY, sep="\n")
            print(*practice.tell_answer(choice), sep="\n")
            tell_notice(store)
    finally:
        if round_.answers:
            before = practice.tell_progress(Progress.load(store), round_)
            print("", *filter(None, [*practice.tell_score(round_), before]), sep="\n")


def _ask(question: Question) -> Choice:
    """Show a question's position, and ask until the player names a cell that can be fired at."""
    chart = question.chart
    print(draw_chart(chart))
    print(tell_afloat(chart), practice.tell_touching(chart.rules))
    while True:
        answer = read(f"{practice.QUESTION} ")
        try:
            return question.answer(Location.parse(answer, chart.rules.size))
        except BattleshipError as error:
            print(_HELP if answer in ("help", "?") else error)
