from itertools import combinations

import pytest
from rich.color import ColorSystem

from battleship_tui.engine import Answer, Chart, Fleet, Rules, Shot
from battleship_tui.notation.position import read_chart
from battleship_tui.text.roster import roster
from battleship_tui.tui.board.lines import cell_sizes, draw_line
from battleship_tui.tui.board.looks import Heat, Hull, Look, Looks, cues_for
from battleship_tui.tui.board.ships import ship_pixels
from battleship_tui.tui.board.sprites import sprite
from battleship_tui.tui.board.viewport import Viewport
from battleship_tui.tui.themes import HEAT, PALETTES, palette_for
from tests.games import cell, cells

CLASSIC = list(zip(Rules().ship_names, Rules().lengths, strict=True))
SCALES = [4, 6, 8, 12]


def characters(look, size):
    lines = (draw_line(y, size, lambda row: [look] * (1 - row)) for y in range(size.height // 2))
    return tuple("".join(dot.glyph for dot in line) for line in lines)


@pytest.mark.parametrize("size", cell_sizes(pixels=False))
def test_without_colour_every_mark_has_its_own_shape(size):
    looks = [Look(mark) for mark in ("water", "clear", "miss", "hit", "wreck", "aim", "best")]
    looks += [Look(cursor=True), Look("miss", latest=True), Look(heat=Heat("-", 0))]
    looks += [Look(shaded=True)]
    looks += [Look(hull=Hull("", part, 3, across)) for part in (0, 2) for across in (True, False)]
    assert len({characters(look, size) for look in looks}) == len(looks)


@pytest.mark.parametrize("scale", SCALES)
def test_each_classic_ship_has_its_own_silhouette(scale):
    def silhouette(name, length):
        return tuple(tuple(map(bool, row)) for row in ship_pixels(name, length, scale))

    assert len({silhouette(*ship) for ship in CLASSIC}) == 5


@pytest.mark.parametrize("scale", SCALES)
def test_a_ship_looks_the_same_across_and_down(scale):
    for name, length in CLASSIC:
        for part in range(length):
            across, down = (Look(hull=Hull(name, part, length, way)) for way in (True, False))
            assert tuple(zip(*sprite(across, scale), strict=True)) == sprite(down, scale)


@pytest.mark.parametrize("scale", [2, 4])
def test_water_parts_two_small_ships_that_lie_end_to_end(scale):
    for name, length in CLASSIC:
        pixels = ship_pixels(name, length, scale)
        assert not any(row[-1] for row in pixels)
        assert pixels[0][0] is None  # for when a hit hides the stern of the ship ahead


@pytest.mark.parametrize("scale", [2, 4, 6])
def test_in_pixels_each_mark_is_told_apart_with_the_cursor_on_it_and_as_the_latest_shot(scale):
    ship = Hull("cruiser", 1, 3, across=True)
    answers = [Look("miss"), Look("hit", ship), Look("wreck", ship._replace(finish="wreck"))]
    looks = [*answers, Look(), Look(hull=ship), Look("wreck"), Look("aim")]
    looks += [look._replace(cursor=True) for look in looks]
    looks += [look._replace(latest=True) for look in answers]
    looks += [Look(mark) for mark in ("clear", "best", "poor", "better")] + [Look(shaded=True)]
    assert len({sprite(look, scale) for look in looks}) == len(looks)


@pytest.mark.parametrize("size", [size for size in cell_sizes(pixels=True) if 2 < size.width < 8])
@pytest.mark.parametrize("figure", ["7", "24", "100"])
def test_the_odds_of_two_starred_cells_do_not_run_together(size, figure):
    row = [Look("best", heat=Heat(figure, 9))] * 2
    line = "".join(dot.glyph for dot in draw_line(size.middle_line(0), size, lambda _: row))
    assert len(line.split()) == 2
    assert "*" in line or figure == "100"


@pytest.mark.parametrize("size", cell_sizes(pixels=True))
def test_the_cursor_does_not_hide_the_star_of_the_best_cell(size):
    assert "*" in "".join(characters(Look("best", heat=Heat("24", 9), cursor=True), size))


@pytest.mark.parametrize(
    ("figures", "shown"), [("12 9 34 56 7", "12 34 7"), ("1 2 3 4 5", "1 2 3 4 5")]
)
def test_odds_in_the_narrowest_cells_do_not_run_together(figures, shown):
    row = [Look(heat=Heat(one, 9), swell=n % 2 == 0) for n, one in enumerate(figures.split())]
    dots = draw_line(0, cell_sizes(pixels=True)[-1], lambda _: row)
    assert "".join(d.glyph if d.glyph.isdigit() else " " for d in dots).split() == shown.split()


@pytest.mark.parametrize("theme", [name for name, palette in PALETTES.items() if palette.blends])
def test_the_sea_the_wrecks_and_the_heat_stay_distinct_in_256_colours(theme):
    def number(name):
        colour = palette_for(theme, "256").colour(name).rich_color
        return colour.downgrade(ColorSystem.EIGHT_BIT).number

    parts = ("sea", "swell", "wreck", "rust", "soot", "ember", "deck", "fire", "flame", "foam")
    assert all(number(a) != number(b) for a, b in combinations(parts, 2))
    assert len(set(map(number, HEAT))) >= 7


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("theme", [name for name, palette in PALETTES.items() if palette.blends])
def test_text_and_marks_stand_out_in_every_theme_at_both_depths(theme, depth):
    def luminance(name):
        colour = palette_for(theme, depth).colour(name).rich_color
        shown = colour.downgrade(ColorSystem.EIGHT_BIT) if depth == "256" else colour
        red, green, blue = (part**2.2 for part in shown.get_truecolor().normalized)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(*names):  # the ratio of the Web Content Accessibility Guidelines
        darker, lighter = sorted(map(luminance, names))
        return (lighter + 0.05) / (darker + 0.05)

    for ink in ("text", "muted", "accent", "good", "enemy", "fire"):
        assert contrast(ink, "page") > 4.4, ink
    for water in ("sea", "swell"):
        assert contrast("foam", water) > 3 < contrast("cursor", water)
        assert contrast("page", water) > 1.2  # a shaded cell beside a lit one


@pytest.mark.parametrize("scale", [4, 6, 8])
def test_the_cursor_leaves_the_fire_of_a_hit_in_view(scale):
    bare, aimed = (sum(sprite(Look("hit", cursor=on), scale), ()) for on in (False, True))
    assert "cursor" in aimed
    assert aimed.count("fire") >= 0.75 * bare.count("fire") > 0


def test_a_small_miss_is_a_drop_of_foam_with_a_splash_on_every_side():
    assert [row[:3] for row in sprite(Look("miss"), 4)[:3]] == [
        ("sea", "splash", "sea"),
        ("splash", "foam", "splash"),
        ("sea", "splash", "sea"),
    ]


@pytest.mark.parametrize("scale", [4, 6, 8])
def test_a_wreck_keeps_its_ships_shape_and_smoulders_on_each_cell(scale):
    for part in range(4):
        hull = Hull("battleship", part, 4, across=True)
        ship = sum(sprite(Look(hull=hull), scale), ())
        wreck = sum(sprite(Look("wreck", hull._replace(finish="wreck")), scale), ())
        assert all(now != "sea" for was, now in zip(ship, wreck, strict=True) if was != "sea")
        assert "ember" in wreck and not {"hull", "deck", "tower", "gun"} & set(wreck)


def test_row_labels_are_evenly_spaced_at_every_size():
    for size in cell_sizes(pixels=True):
        gaps = {size.middle_line(row + 1) - size.middle_line(row) for row in range(9)}
        assert len(gaps) == 1


def test_only_a_certainty_reads_100_and_only_an_impossibility_has_no_figure():
    looks = Looks()
    looks.add_heat(dict(zip(cells("a1 a2 a3 a4"), (1, 0.999, 0.001, 0), strict=True)))
    assert [look.heat.figure for look in looks.values()] == ["100", "99", "<1", "-"]


def test_fire_runs_along_a_sinking_hull_before_it_is_a_wreck():
    chart = read_chart("a1 hit\na2 hit\na3 sunk a1-a3", Rules(size=5, lengths=(3,)))
    looks = Looks.of(chart, roster(chart))
    cues = cues_for(chart.shots[-1:], looks)
    starts = [cues[at].frames.start for at in cells("a3 a2 a1")]
    assert starts == sorted(set(starts))
    bow = cell("a1")
    assert cues[bow].applied(looks[bow], 0).hull.finish == "steel"
    assert cues[bow].applied(looks[bow], cues[bow].frames.stop) == looks[bow]
    shots = Shot(cell("e1"), Answer.MISS), Shot(cell("e2"), Answer.HIT)
    assert [cue.kind for cue in cues_for(shots, looks).values()] == ["splash", "burst"]


def test_a_wreck_has_the_same_name_on_both_oceans():
    fleet = Fleet.parse("a1-a5 c1-c4 e1-e3 g1-g3 i1-i2", Rules())
    chart = Chart(Rules(), fleet.answer(Chart(Rules()), cells("g1 g2 g3")))
    assert [v.name for v in roster(chart, fleet) if v.sunk] == ["submarine"]


@pytest.mark.parametrize("size", cell_sizes(pixels=True)[-8:])
def test_a_click_beside_a_rows_label_is_in_that_row(size):
    view = Viewport.whole(10, size)
    for at in cells("a1 b2 e5 j10"):
        spot = view.region(at).offset._replace(y=view.row_label(at).y)
        assert view.cell_at(spot) == at


@pytest.mark.parametrize("scale", [2, 4, 6])
def test_the_splash_of_a_miss_shows_under_the_cursor(scale):
    colours = {colour for row in sprite(Look("miss", cursor=True), scale) for colour in row}
    assert {"cursor", "foam"} <= colours


@pytest.mark.parametrize(("depth", "is_dimmed"), [("truecolor", True), ("256", False)])
def test_a_dialog_dims_the_sea_only_where_that_would_not_turn_it_navy(depth, is_dimmed):
    veil = palette_for("ocean", depth).theme.variables["veil"]
    assert (veil != "transparent") == is_dimmed
