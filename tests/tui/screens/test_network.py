import asyncio
from contextlib import closing
from dataclasses import replace
from time import monotonic

import pytest

from battleship_tui.engine import Fleet, Game, Resignation
from battleship_tui.network import interfaces
from battleship_tui.network.address import Address
from battleship_tui.play import remote
from battleship_tui.saves.record import CHEATED
from battleship_tui.saves.store import Store
from battleship_tui.tui.screens import session_page
from battleship_tui.tui.screens.battle.summary import Figures, what_happened
from tests.games import cell, rules_of
from tests.network.puppet import SALT, Puppet, beat_the_host
from tests.network.table import code_of, place, table
from tests.tui.player import KeyboardPlayer

__all__ = ["table"]

RULES = rules_of("custom", duel=True, size=3, lengths=(2,))


async def test_a_guest_joins_from_the_menu_and_plays_to_a_verified_end(playing, tmp_path):
    theirs = Store(tmp_path / "host.db")
    host = remote.host(theirs, "custom", RULES, name="[bold]x[/]", bind="127.0.0.1", port=0)
    with closing(host):
        async with playing() as player:
            await player.press("n", "enter", *str(host.match.code).lower(), "enter")
            await player.see("3x3, with one ship of 2 cells.")
            assert "against [bold]x[/]" in player.text
            await player.until(lambda: host.snapshot().link.met)
            host.place(Fleet.parse("b1-b2", RULES))
            await player.choose_button("Start")
            await player.see("Enemy waters")
            assert "Hint" not in player.text
            while not (guest := player.session.snapshot()).game.outcome:
                if (other := host.snapshot()).may_fire:
                    await player.see("is aiming")
                    host.fire(other.game.chart.targets[:1])
                elif guest.may_fire:
                    await player.see("Your shot.")
                    assert not player.hulls()
                    await player.choose_cell(guest.game.chart.targets[0])
                await asyncio.sleep(0.005)
            await player.see("verified")
            now = player.screen.now
            lost = Game.start(RULES).after(Resignation(0))
            cheated = replace(now, record=replace(now.record, game=lost, verdict=CHEATED))
            told = [str(what_happened(end, Figures())) for end in (now, cheated)]
            assert ["is void" in text for text in told] == [False, True]
            await asyncio.to_thread(host.close)
            await player.see("left.")
            assert not player.screen.check_action("address", ())


async def test_a_host_has_no_address_to_give_once_the_game_is_settled(playing, store, tmp_path):
    host = remote.host(store, "custom", RULES, name="", bind="127.0.0.1", port=0)
    theirs, code = Store(tmp_path / "guest.db"), str(host.match.code)
    with closing(await asyncio.to_thread(remote.join, theirs, code, name="")) as guest:
        guest.resign()
    async with playing(host) as player:
        await player.see("left.")
        assert not player.screen.check_action("address", ())


async def test_a_host_waits_in_the_lobby_hears_a_bell_and_hears_that_the_guest_left(
    playing, store, tmp_path, monkeypatch
):
    monkeypatch.setattr(session_page, "LONG_WAIT", 0)
    host, bells = remote.host(store, "custom", RULES, name="", bind="127.0.0.1", port=0), []
    code = str(host.match.code)
    async with playing(host) as player:
        player.app.bell = lambda: bells.append("ring")
        await player.see(f"Join code: {code}")
        await player.see(str(host.match.address))
        assert bells == []
        theirs = Store(tmp_path / "guest.db")
        with closing(await asyncio.to_thread(remote.join, theirs, code, name="")):
            await player.see("Place your fleet")
        await player.see("has left")
        assert bells == ["ring"]


async def test_a_refusal_does_not_hide_that_the_other_player_left(playing, store, tmp_path):
    host = remote.host(store, "custom", RULES, name="", bind="127.0.0.1", port=0)
    theirs, code = Store(tmp_path / "guest.db"), str(host.match.code)
    async with playing(host) as player:
        with closing(await asyncio.to_thread(remote.join, theirs, code, name="")) as guest:
            guest.place(Fleet.parse("b1-b2", RULES))
            await player.see("Place your fleet")
            await player.choose_button("Start")
            await player.until(lambda: host.snapshot().may_fire or guest.snapshot().may_fire)
            if host.snapshot().may_fire:
                host.fire([cell("a1")])
                await player.until(lambda: guest.snapshot().may_fire)
            await player.see("is aiming")
            await player.choose_cell(cell("c3"))
            await player.see("not your turn")
        await player.see("has left")


async def test_hosting_offers_every_kind_of_duel(playing):
    async with playing() as player:
        await player.press("n", "down", "enter", "left")
        await player.see("Shoot again")
        assert "Opponent" not in player.text


async def test_a_short_wait_rings_no_bell(playing, store, tmp_path):
    host, bells = remote.host(store, "custom", RULES, name="", bind="127.0.0.1", port=0), []
    async with playing(host) as player:
        player.app.bell = lambda: bells.append("ring")
        await player.see("Join code")
        player.screen._waiting_since = monotonic() + 3600  # however slow the joining is
        theirs, code = Store(tmp_path / "guest.db"), str(host.match.code)
        with closing(await asyncio.to_thread(remote.join, theirs, code, name="")):
            await player.see("Place your fleet")
    assert bells == []


def living_at(monkeypatch, **networks):
    """Have a host on loopback believe that it has these addresses."""
    ways = [
        interfaces.Invitation(Address(host, 4729), name, "0123456789abcd")
        for name, host in networks.items()
    ]
    monkeypatch.setattr(remote.NetworkSession, "invitations", tuple(ways))
    return ways


async def test_a_host_can_choose_the_address_that_the_code_holds(playing, table, monkeypatch, by):
    vpn, lan = living_at(monkeypatch, tun0="10.8.0.2", eth0="192.168.1.7")
    async with playing(table.host(), by=by) as player:
        await player.see(f"Join code: {vpn}")
        await (player.press("down") if by is KeyboardPlayer else player.click("(eth0)"))
        await player.see(f"Join code: {lan}")
        await player.choose_button("Copy the code")
        await player.until(lambda: player.app.clipboard == str(lan))


@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=["80x24", "60x20"])
async def test_the_lobby(playing, table, monkeypatch, check_screen, size):
    living_at(monkeypatch, tun0="10.8.0.2", eth0="192.168.1.7", wlan0="fd00::7")
    async with playing(table.host(rules_of("classic"), mode="classic"), size=size) as player:
        await player.press("down", "down")
        await check_screen(player)


async def test_a_guest_can_join_at_another_address_than_the_codes(playing, table):
    host = table.host()
    proxy = table.proxy(host.match.address)
    async with playing() as player:
        await player.press("n", "down", "down", "down", "enter", *"a b", "enter")
        await player.see("HOST:PORT, as in")
        await player.press("ctrl+u", *str(proxy.address), "enter")
        await player.see("Join at")
        await player.press("up", "up", "up", "enter", *code_of(host), "enter")
        await player.see("Place your fleet")
    assert proxy.connections


async def test_players_who_lose_each_other_can_see_and_give_the_hosts_address(playing, table):
    host, guest, old_way = await asyncio.to_thread(table.pair_by_proxy)
    place(host, guest)
    async with playing(guest) as player:
        assert "Address" not in player.text
        old_way.go_down()
        await player.see("does not answer")
        await player.choose_button("Address")
        await player.see(str(old_way.address))
        await player.press(*str(host.match.address), "enter")
        await player.until(lambda: guest.snapshot().link.connected)
        await player.until(lambda: "Address" not in player.text)
    async with playing(host) as player:
        await player.see("has left")
        await player.choose_button("Address")
        await player.see(str(host.match.address))


async def test_a_loss_is_shown_as_unverified_until_the_winners_fleet_comes(
    playing, table, monkeypatch
):
    monkeypatch.setattr(remote, "OPENING_SECONDS", 0.01)
    puppet = Puppet(table, table.host()).sit_down()
    beat_the_host(puppet)
    async with playing(puppet.host) as player:
        await player.see("unverified")
        assert "Mallory won" not in player.text
        puppet.say("open", fleet="b1-b2", salt=SALT)
        await player.see("Mallory won")
        assert "unverified" not in player.text


async def test_a_guest_whose_host_has_quit_can_fire_ahead_and_give_a_new_address(
    playing, store, tmp_path
):
    host = remote.host(
        Store(tmp_path / "host.db"), "custom", RULES, name="", bind="127.0.0.1", port=0
    )
    guest = await asyncio.to_thread(remote.join, store, str(host.match.code), name="")
    for side in (host, guest):
        side.place(Fleet.parse("b1-b2", RULES))
    async with playing(guest) as player:
        with closing(host):
            await player.until(lambda: host.snapshot().may_fire or guest.snapshot().may_fire)
            if host.snapshot().may_fire:
                host.fire([cell("a1")])
            await player.see("Your shot.")
        await player.see("has left")
        await player.type_cell("c3")
        await player.see("waits")
        await player.type_cell("c2")
        await player.see("Cell: c2_")
        assert player.screen.refusal and "Aim with" not in player.text
        await player.press("escape", "a")
        await player.see("The host's address.")
