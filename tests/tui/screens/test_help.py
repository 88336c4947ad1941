from tests.games import start


async def test_help_gives_the_glyphs_of_the_players_own_small_ocean(playing, store):
    session = start(store, "russian")
    session.place(session.suggest_fleet())
    async with playing(session) as player:
        await player.press("?")
        for line in ("○  miss", "#  sunk", "~  known to be water", "X  hit"):
            await player.see(line)


async def test_the_themes_name_covers_only_the_title(playing, store):
    session = start(store, "classic")
    session.place(session.suggest_fleet())
    async with playing(session) as player:
        await player.see("Your shot.")
        before = player.text.splitlines()
        await player.press("t")
        await player.see("Theme: daylight")
        assert player.text.splitlines()[1:] == before[1:]
