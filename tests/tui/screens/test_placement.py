from textual import events

from battleship_tui.engine import Fleet
from battleship_tui.saves.games import Games
from battleship_tui.tui.screens.placement import Shipyard
from tests.games import cell, finish, rules_of, start

LAID = "a1-a3 c1-c2 e5"


def duel(store, monkeypatch):
    """A duel whose placement opens with `LAID`."""
    session = start(store, "custom", duel=True, size=5, lengths=(3, 2, 1))
    monkeypatch.setattr(session, "suggest_fleet", lambda: Fleet.parse(LAID, session.rules))
    return session


def fleet(player):
    return str(player.screen.yard.fleet)


async def test_a_ship_is_picked_up_turned_and_dropped(playing, by, store, monkeypatch):
    async with playing(duel(store, monkeypatch), by=by) as player:
        await player.choose_cell(cell("c1"))
        await player.choose_cell(cell("c1"))
        await player.choose_button("Rotate")
        await player.choose_cell(cell("b4"))
        await player.choose_button("Start")
        await player.see("Your shot.")
    moved = Games(store).load(1)[0].fleets[0].ship_at(cell("b4"))
    assert (moved.length, moved.across) == (2, False)


async def test_the_advice_says_what_enter_does_where_the_keys_are(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        await player.see("Enter starts the battle.")
        await player.press("up")
        await player.see("Enter or a click picks")


async def test_a_ship_can_be_dragged(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        start_at, end_at = await player.spot(cell("a2")), await player.spot(cell("d3"))
        await player.send(
            player.mouse(events.MouseDown, start_at),
            player.mouse(events.MouseMove, end_at),
            player.mouse(events.MouseUp, end_at),
        )
        assert fleet(player) == "d2-d4 c1-c2 e5"


async def test_a_ship_over_another_shows_that_it_cannot_go_there(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        await player.choose_cell(cell("c1"))
        await player.choose_cell(cell("a3"))
        assert player.screen.board.looks[cell("a4")].hull.finish == "clash"
        await player.press("escape")
        assert (fleet(player), player.screen.yard.held) == (LAID, None)


async def test_shuffling_with_a_ship_in_hand_keeps_the_whole_fleet(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        await player.choose_cell(cell("c1"))
        await player.press("s")
        await player.choose_cell(cell("d3"))
        assert fleet(player) == LAID


async def test_m_leads_to_the_menu(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        await player.press("m")
        await player.see("Solitaire")


def test_a_ship_in_hand_stops_at_the_edge_and_a_one_cell_ship_turns_in_place():
    rules = rules_of("custom", size=5, lengths=(3, 2, 1))
    yard = Shipyard(rules, Fleet.parse(LAID, rules))
    assert str(yard.picked_up(cell("a1")).carried(cell("b5")).held) == "b3-b5"
    assert yard.picked_up(cell("e5")).carried(cell("e5"), turn=True).dropped() == yard


async def test_a_ship_carried_past_the_last_row_stays_on_the_board(playing, store, monkeypatch):
    async with playing(duel(store, monkeypatch)) as player:
        await player.choose_cell(cell("c1"))
        await player.press(*["down"] * 5, "enter")
        assert fleet(player) == "a1-a3 e1-e2 e5"
        assert player.session.snapshot().to_place == 0


async def test_a_rematch_offers_the_last_fleet_and_shuffle_a_new_one(playing, store):
    session = finish(start(store, "classic"))
    last = session.record.fleets[0]
    async with playing(session) as player:
        await player.choose_button("Rematch")
        await player.see("This is your last fleet.")
        assert player.screen.yard.fleet.placed == last.placed
        await player.choose_button("Shuffle")
        assert player.screen.yard.fleet != last


async def test_a_rematch_with_nemesis_offers_a_new_fleet(playing, store):
    session = finish(start(store, "classic", opponent="nemesis", size=6))
    last = session.record.fleets[0]
    session.rematch()
    async with playing(session) as player:
        await player.see("Place your fleet")
        assert player.screen.yard.fleet != last


async def test_the_advice_names_the_button_that_hands_over_to_a_friend(playing, store):
    async with playing(start(store, "classic", opponent="friend")) as player:
        await player.press("enter", "up")
        await player.see("Done.")
