import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battleship_tui.engine import BattleshipError, Outcome
from battleship_tui.engine.modes import MODES
from battleship_tui.saves.export import read_record, write_record
from battleship_tui.saves.record import clean_name
from tests.games import finish, start

EXPORT = (Path(__file__).parents[1] / "fixtures" / "game-v1.json").read_text()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=4,
)
NEARLY_RIGHT = st.sampled_from(["a1 miss", "a1 sunk 2", "a1-a5", "resign", "remote", "0001-01-01"])


def places(data):
    """Every container in a JSON value, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("mode", MODES)
def test_a_game_reads_back_as_it_was_written(store, mode):
    record = finish(start(store, mode), misses=2).record
    assert read_record(write_record(record)) == record


def test_an_export_of_version_1_opens_whole():
    record = read_record(EXPORT)
    assert (record.mode, record.opponent, record.game.assisted) == ("salvo", "hard", True)
    assert (record.game.outcome, record.game.tries) == (Outcome(0, "sunk"), (25, 13))
    kept = json.loads(write_record(record))
    assert kept | {"started": None} == json.loads(EXPORT) | {"started": None}  # in our time zone
    assert record.started.timestamp() == 1798200000


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (EXPORT[:-20], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "not a saved game"),
        (EXPORT.replace('"version": 1', '"version": 2'), "upgrade"),
        (EXPORT.replace('"size": 10', '"size": 99'), "from 2 to 26"),
        (json.dumps(json.loads(EXPORT) | {"seed": -1}), "The seed must be"),
        (EXPORT.replace('"first": 0,', ""), "missing required field `first`"),
        (EXPORT.replace('"seat": 0', '"seat": "0"', 1), r'"events\[0\].seat" .* Expected `int`'),
        (EXPORT.replace('"first": 0', '"first": 1'), "Event 2: It is not your turn"),
        (EXPORT.replace('"human"', '"Human"'), 'must be "human"'),
        (EXPORT.replace("a1 miss", "a1 hit", 1), "not the one that the fleet gives"),
    ],
    ids=range(11),
)
def test_a_broken_record_is_refused_with_the_reason(text, reason):
    with pytest.raises(BattleshipError, match=reason):
        read_record(text)


@settings(max_examples=200)
@given(st.data(), JSON | NEARLY_RIGHT)
def test_a_record_with_any_value_changed_is_refused_or_is_a_sound_game(data, value):
    changed = json.loads(EXPORT)
    container, key = data.draw(st.sampled_from(list(places(changed))))
    container[key] = value
    try:
        record = read_record(json.dumps(changed))
    except BattleshipError as error:
        assert "\n" not in str(error)
    else:
        assert read_record(write_record(record)) == record


@given(st.integers(0, len(EXPORT.rstrip()) - 1), st.binary(max_size=8))
def test_a_record_that_breaks_off_anywhere_is_refused(length, rubbish):
    with pytest.raises(BattleshipError):
        read_record(EXPORT.encode()[:length] + rubbish.replace(b"}", b""))


def test_a_name_keeps_its_markup_and_loses_its_control_characters():
    assert clean_name(" [bold]x[/]\x1b[2J\u202e ") == "[bold]x[/][2J"
    assert clean_name("Ada\tKing") == "Ada King"
    assert len(clean_name("x" * 99)) == 24
