"""The story of a duel in sentences: whether skill or luck decided it, and where it turned."""

from ..coach.story import Story
from ..saves.record import Record
from .wording import level_name, listed, per_cent, player_name, possessive

_GRADUAL = "No single turn decided it."


def tell_story(story: Story) -> list[str]:
    """What decided a duel and where it turned, for a front end that has no graph."""
    if story.was_gradual:
        return [tell_decider(story), _GRADUAL]
    turn, whose = story.turning_point, possessive(story.record, story.hero)
    before, after = _chances_around(story, turn)
    went = "rose" if story.chances[turn + 1] > story.chances[turn] else "fell"
    return [
        tell_decider(story),
        f"{_turning_label(story)}, on turn {turn_number(story, turn)}: {_deed(story, turn)}.",
        f"{whose} estimated chance of winning {went} from {before} to {after}.",
    ]


def tell_decider(story: Story) -> str:
    """Whether skill or luck decided a duel. If it was resigned, neither did."""
    record, better, winner = story.record, story.better_player, story.record.winner or 0
    if record.game.was_resigned:
        chance = per_cent(story.chances_of(1 - winner)[-1])
        return f"{player_name(record, 1 - winner)} still had a chance of about {chance}%."
    if better is None:
        return f"An even match, and {_name(record, winner)} had the luck."
    if better == winner:
        return f"Skill decided it: {_name(record, better)} played better."
    result = "A lucky win" if winner == story.hero else "An unlucky loss"
    return f"{result}: {_name(record, better)} played better."


def graph_titles(story: Story) -> list[str]:
    """Ways to head the graph of a story, fullest first."""
    whose = possessive(story.record, story.hero)
    return [
        f"{whose} estimated chance of winning",
        f"{whose} estimated chance to win",
        f"{whose} estimated chance",
        *(["Winner's chance (est.)"] if story.record.hot_seat else []),  # for a long name
    ]


def tell_swing(story: Story, turn: int) -> str:
    """How the turn of this index moved the chance, such as `turn 25: 58% to 27%`."""
    before, after = _chances_around(story, turn)
    return f"turn {turn_number(story, turn)}: {before} to {after}"


def tell_deed(story: Story, turn: int) -> str:
    """What happened on the turn of this index, and whether it was the turning point."""
    deed = _deed(story, turn)
    if turn == story.turning_point:
        return _GRADUAL if story.was_gradual else f"{_turning_label(story)}: {deed}."
    return f"{deed[0].upper()}{deed[1:]}."


def turn_number(story: Story, turn: int) -> int:
    """The number of the turn of this index, among those of the side that took it."""
    turns = story.record.game.turns
    return [earlier.seat for earlier in turns[: turn + 1]].count(turns[turn].seat)


def _chances_around(story: Story, turn: int) -> list[str]:
    """The hero's chance before the turn of this index, and after it."""
    return [f"{per_cent(chance)}%" for chance in story.chances[turn : turn + 2]]


def _turning_label(story: Story) -> str:
    return "Key moment" if story.was_one_sided else "Turning point"


def _deed(story: Story, index: int) -> str:
    """The gravest thing that a turn did, such as `Hard found your destroyer`."""
    record, turns = story.record, story.record.game.turns
    turn, rules = turns[index], record.game.rules
    who, owner = _name(record, turn.seat), rules.target(turn.seat)
    whose = "your" if owner == 0 and not record.hot_seat else "the"
    hits = [shot.cell for shot in turn.shots if shot.struck]
    if not hits:
        return f"{who} missed at {listed(turn.cells, 'and')}"
    if sunk := record.game.charts[turn.seat].names_sunk(turn.shots):
        return f"{who} sank {whose} {listed(sunk, 'and')}"
    if not (fleet := record.fleets[owner]):  # a friend on the network has not shown it yet
        return f"{who} hit a ship at {hits[0]}"
    tried = {cell for past in turns[:index] if past.seat == turn.seat for cell in past.cells}
    ships = zip(fleet.placed or fleet.ships, rules.ship_names, strict=True)
    struck = [(tried.isdisjoint(s.cells), name) for s, name in ships if set(hits) & set(s.cells)]
    is_new, name = max(struck)
    return f"{who} found {whose} {name}" if is_new else f"{who} hit {whose} {name} again"


def _name(record: Record, seat: int) -> str:
    """What a seat is called in mid-sentence."""
    who = record.seats[seat]
    if record.hot_seat:
        return player_name(record, seat)
    if who.is_bot:
        return level_name(who.player)
    return (who.name or "your friend") if seat else "you"
