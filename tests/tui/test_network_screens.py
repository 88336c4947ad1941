import asyncio
from contextlib import closing

from battleship_tui.play import remote
from battleship_tui.saves.store import Store
from tests.games import rules_of

RULES = rules_of("custom", duel=True, size=3, lengths=(2,))


async def test_a_guest_joins_from_the_menu_and_plays_to_a_verified_end(playing, tmp_path):
    theirs = Store(tmp_path / "host.db")
    host = remote.host(theirs, "custom", RULES, name="[bold]x[/]", bind="127.0.0.1", port=0)
    with closing(host):
        async with playing() as player:
            await player.press("n", "enter", *host.code.lower(), "enter")
            await player.see("3x3, ships of length 2.")
            assert "against [bold]x[/]" in player.text
            await player.until(lambda: host.met)
            host.place(host.suggest_fleet())
            await player.choose_button("Start")
            await player.see("Enemy waters")
            assert "Hint" not in player.text
            guest = player.session
            while not guest.game.outcome:
                if host.may_fire:
                    host.fire(host.game.chart.targets[:1])
                elif guest.may_fire:
                    await player.choose_cell(guest.game.chart.targets[0])
                await player.pilot.pause(0.01)
            await player.see("verified")


async def test_hosting_a_mode_with_no_settings_leaves_nothing_to_change(playing):
    async with playing() as player:
        await player.press("n", "down", "enter", "up", "left", "right")
        await player.see("Classic · settings")
        assert "Change" not in player.text


async def test_a_host_waits_in_the_lobby_and_hears_that_the_guest_left(playing, store, tmp_path):
    host = remote.host(store, "custom", RULES, name="", bind="127.0.0.1", port=0)
    async with playing(host) as player:
        await player.see(f"Join code: {host.code}")
        theirs = Store(tmp_path / "guest.db")
        with closing(await asyncio.to_thread(remote.join, theirs, host.code, name="")):
            await player.see("Place your fleet")
        await player.see("has left")
