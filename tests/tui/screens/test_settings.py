import pytest

from battleship_tui.engine.modes import MODES
from battleship_tui.play import memory
from battleship_tui.tui.screens.settings.choices import Choices
from battleship_tui.tui.screens.settings.game import SettingsScreen
from tests.games import finish, rules_of, start
from tests.tui.player import opener


def shown(choices):
    return [choices.field(name).value for name in ("lengths", "ship_length", "ships")]


async def test_the_settings_reach_the_engine_and_are_remembered(playing):
    async with playing() as player:
        await player.go_to("Hunt")
        await player.press("right", "right")
        await player.click("◄", beside="Ship length")
        await player.see("Perfect play wins")
        await player.press("enter")
        assert (player.session.rules.size, player.session.rules.lengths) == (7, (2,))
    async with playing() as player:
        await player.go_to("Hunt")
        await player.press("enter")
        assert player.session.rules.size == 7


async def test_impossible_settings_say_why_they_cannot_start(playing):
    async with playing(opener(SettingsScreen, "fleet")) as player:
        await player.press("down", "right", "up", *["left"] * 5, "enter")
        await player.see("That fleet cannot fit")
        assert player.session is None
        assert player.screen.preview.view.size == 2


def test_a_ship_shrinks_with_a_board_that_has_no_room_for_it():
    smaller = Choices(MODES["hunt"], {"size": 4, "ship_length": 4}).stepped("size", -1)
    assert (smaller.rules().lengths, smaller.field("max_shots").value) == ((3,), "6")


async def test_a_list_of_lengths_is_typed(playing):
    async with playing(opener(SettingsScreen, "custom")) as player:
        await player.click("Lengths")
        await player.press(*"4 2 2", "enter")
        await player.see("Ships of ")


async def test_a_number_shows_its_range_and_stops_at_its_ends(playing):
    async with playing(opener(SettingsScreen, "quick")) as player:
        await player.press("right", "right")
        await player.see("4 (2-4)")
        await player.press("left", "left", "left")
        await player.see("2 (2-4)")


@pytest.mark.parametrize("company", ["computer", "friend", "network"])
@pytest.mark.parametrize("mode", ["classic", "salvo", "russian"])
def test_a_duel_has_three_board_sizes_each_with_its_own_fleet(mode, company):
    large = Choices(MODES[mode], {}, company)
    middling = large.stepped("size", -1)
    small = middling.stepped("size", -1)
    assert "size" in large.names and large.rules() == rules_of(mode)
    assert middling.rules() == rules_of(mode, size=8, lengths=(4, 3, 3, 2, 2))
    assert small.rules() == rules_of(mode, size=6, lengths=(4, 3, 2))
    assert small.stepped("size", -1) == small


async def test_a_small_duel_is_started_and_remembered(playing):
    async with playing(opener(SettingsScreen, "classic")) as player:
        await player.press("down", "left", "left", "enter")
        assert player.session.rules.lengths == (4, 3, 2)
    async with playing(opener(SettingsScreen, "classic")) as player:
        await player.see("6 (6-10)")


def test_a_length_that_no_longer_fits_steps_back_to_the_longest_that_does():
    choices = Choices(MODES["hunt"], {"size": 3, "ship_length": 9})
    assert choices.stepped("ship_length", 1) == choices
    assert choices.stepped("ship_length", -1).rules().lengths == (3,)


def test_hunts_shot_limit_follows_the_ships_length_unless_it_is_changed():
    hunt = Choices(MODES["hunt"], {})
    more = hunt.stepped("max_shots", 1)
    longer = [c.stepped("ship_length", 1) for c in (hunt, more, more.stepped("max_shots", -1))]
    assert [choices.rules().max_shots for choices in longer] == [8, 7, 8]


@pytest.mark.parametrize(
    ("mode", "step", "end"),
    [("hunt", -1, 3), ("hunt", 1, 25), ("custom", -1, None), ("custom", 1, 100)],
)
def test_every_shot_limit_on_offer_can_be_played(mode, step, end):
    choices = Choices(MODES[mode], {})
    for _ in range(30):
        choices = choices.stepped("max_shots", step)
        limit = choices.rules().max_shots
    assert limit == end


def test_mixed_lengths_are_one_choice_and_the_steppers_always_tell_the_fleet():
    classic = Choices(MODES["custom"], {})
    assert shown(classic) == ["5 4 3 3 2", "2 to 5", "5"]
    assert shown(classic.stepped("lengths", -1)) == ["all alike", "3", "5"]
    russian = classic.stepped("lengths", 1)
    assert shown(russian) == ["4332221111", "1 to 4", "10"]
    assert russian.stepped("ships", -1).rules().lengths == (4, 3, 3, 2, 2, 2, 1, 1, 1)
    assert russian.stepped("ship_length", 1).stepped("ship_length", -1).rules().lengths == (2,) * 10


@pytest.mark.parametrize(
    "saved",
    [{"size": "x"}, {"size": 99}, {"lengths": [[]]}, {"lengths": []}, {"opponent": "?"}, {"?": 1}],
)
def test_saved_settings_that_make_no_sense_are_left_out(saved):
    assert Choices.restored(MODES["custom"], saved, "computer").rules() == rules_of("custom")


async def test_nemesis_says_what_it_remembers_and_can_be_made_to_forget(playing, store):
    finish(start(store, "classic"))
    async with playing(opener(SettingsScreen, "classic")) as player:
        await player.press("left", "left", "left")
        await player.see("Nemesis remembers 1 of")
        await player.choose_button("Your habits")
        await player.choose_button("Make it forget")
        await player.press("right", "enter", "escape")
        await player.see("Nemesis remembers none")
    assert memory.recall(store, rules_of("classic")).duels == ()


async def test_on_a_typed_setting_the_bar_says_what_enter_does_and_still_starts(playing):
    async with playing(opener(SettingsScreen, "custom")) as player:
        await player.see("enter Start")
        await player.press("down", "down")
        await player.see("enter Type it")
        await player.press("s")
        assert player.session.rules == rules_of("custom")


@pytest.mark.parametrize(
    ("mode", "opponent", "options"),
    [
        ("fleet", None, {"size": 3, "ships": 8}),
        ("hunt", None, {"size": 8, "ship_length": 4}),
        ("hunt", None, {"max_shots": 9, "marks": False}),
        ("classic", "hard", {"size": 6, "lengths": (4, 3, 2)}),
        ("custom", "easy", {"size": 7, "lengths": (4, 2), "duel": True, "salvo": True}),
    ],
)
def test_the_settings_can_be_made_like_those_of_a_game(mode, opponent, options):
    rules, last_time = rules_of(mode, **options), {"size": 4, "ship_length": 1}
    choices = Choices.restored(MODES[mode], last_time, "computer").like(rules, opponent)
    assert (choices.rules(), choices.opponent) == (rules, opponent)


async def test_a_mistyped_cell_is_answered_in_the_boards_own_labels(playing, store):
    async with playing(start(store, "quick")) as player:
        await player.press("slash", "5", "comma", "5", "enter")
        await player.see("from 1,1 to 3,3")
