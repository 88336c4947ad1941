from itertools import combinations, product

import pytest
from textual.geometry import Region

from battleship_tui.tui.screens.battle.plan import duel_plan, shared_plan, solo_plan

TERMINALS = list(product((60, 70, 80, 100, 120, 160, 240), (20, 24, 30, 40, 50, 70)))


def body(width, height):
    return Region(0, 1, width, height - 3)


@pytest.mark.parametrize(
    ("terminal", "enemy"), [((60, 20), 3), ((80, 24), 4), ((120, 30), 4), ((160, 50), 8)]
)
def test_the_classic_oceans_fill_their_room(terminal, enemy):
    main, own = (ocean.view for ocean in duel_plan(10, body(*terminal), pixels=True).oceans)
    assert main.is_whole and own.is_whole
    assert (main.cell.width, main.cell.pixels, own.cell.pixels) == (
        enemy,
        enemy != 3,
        terminal != (80, 24),
    )


@pytest.mark.parametrize("pixels", [True, False])
@pytest.mark.parametrize("size", [2, 3, 5, 7, 10, 12, 15, 20, 26])
def test_nothing_overlaps_or_leaves_the_screen_and_the_status_always_has_a_line(size, pixels):
    for terminal in TERMINALS:
        room = body(*terminal)
        plans = {
            "solo": solo_plan(size, 5, room, pixels=pixels),
            "duel": duel_plan(size, room, pixels=pixels),
            "shared": shared_plan(size, room, pixels=pixels),
        }
        for kind, plan in plans.items():
            parts = [part for ocean in plan.oceans for part in ocean[1:] if part] + [plan.report]
            case = (kind, terminal)
            assert all(room.contains_region(part) for part in parts), case
            assert not any(a.intersection(b) for a, b in combinations(parts, 2)), case
            assert plan.report.height >= 1 and plan.report.width >= 19, case
