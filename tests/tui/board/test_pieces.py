"""How the puzzle's pieces are drawn."""

import pytest

from battleship_tui.engine import Location, Rules
from battleship_tui.engine.bitboard import mask_of
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.making import Recipe
from battleship_tui.puzzle.puzzle import BOTTOM, LEFT, MIDDLE, RIGHT, SINGLE, TOP, UNSHAPED, Marks
from battleship_tui.tui.board.lines import CellSize, cell_sizes
from battleship_tui.tui.screens.puzzle.drawing import cell_lines
from battleship_tui.tui.screens.puzzle.looks import CellLook, picture_of
from tests.games import cells
from tests.tui.player import making

PIECES = (LEFT, RIGHT, TOP, BOTTOM, MIDDLE, SINGLE, UNSHAPED)
SIZES = [*cell_sizes(pixels=True)[-5:], *cell_sizes(pixels=False)[-3:]]


def outline(look, size):
    """A cell with its colours left out: its glyphs, and where one colour gives way to another."""
    dots = [dot for line in cell_lines(look, size) for dot in line]
    colours = list(dict.fromkeys(colour for dot in dots for colour in dot[1:]))
    return tuple((glyph, colours.index(ink), colours.index(paper)) for glyph, ink, paper in dots)


@pytest.mark.parametrize("size", SIZES)
def test_each_piece_is_told_by_its_shape_and_so_is_a_given_one(size):
    looks = [CellLook(False, piece, given=given) for piece in PIECES for given in (False, True)]
    assert len({outline(look, size) for look in looks}) == len(looks)


@pytest.mark.parametrize("scale", [4, 6, 8])
def test_a_piece_keeps_its_shape_under_the_cursor(scale):
    size = CellSize(scale, scale, pixels=True)
    for piece in PIECES:
        bare, aimed = (CellLook(False, piece, cursor=on) for on in (False, True))
        assert outline(bare, size) == outline(aimed, size)
        assert cell_lines(bare, size) != cell_lines(aimed, size)


@pytest.mark.parametrize("scale", [4, 6, 8])
@pytest.mark.parametrize(
    ("left", "right"), [(LEFT, MIDDLE), (MIDDLE, RIGHT), (LEFT, RIGHT), (UNSHAPED, UNSHAPED)]
)
def test_the_pieces_of_a_ship_join(left, right, scale):
    size = CellSize(scale, scale, pixels=True)
    edge = [line[-1] for line in cell_lines(CellLook(False, left, joins=((1, 0),)), size)]
    facing = [line[0] for line in cell_lines(CellLook(False, right, joins=((-1, 0),)), size)]
    assert edge == facing
    assert any("deck" in dot for dot in edge)


def test_two_ship_cells_of_unknown_shape_reach_for_each_other():
    puzzle = read_puzzle("ships 3\n" + ". . . . . ?\n" * 5 + "? ? ? ? ?")
    looks = picture_of(puzzle, Marks(ship=mask_of(cells("c2 c3")))).cells
    assert [looks[at].piece for at in cells("c2 c3")] == [UNSHAPED, UNSHAPED]
    assert [looks[at].joins for at in cells("c2 c3")] == [((1, 0),), ((-1, 0),)]


async def test_the_cursor_lights_the_counts_of_its_row_and_its_column(playing):
    async with playing(
        making(Recipe("easy", Rules(size=6, lengths=(3, 2, 1), touch=False), 1))
    ) as player:
        await player.see("To find")
        board = player.screen.board

        def colour(region):
            spot = board.region.offset + region.offset
            return player.screen.get_style_at(*spot).bgcolor

        def lit():
            diagonal, page = [Location(n, n) for n in range(6)], colour(board.size.region)
            return (
                [at.row for at in diagonal if colour(board.view.row_label(at)) != page],
                [at.column for at in diagonal if colour(board.view.column_label(at)) != page],
            )

        for row, column in ((1, 4), (3, 0)):
            await player.aim(Location(row, column))
            assert lit() == ([row], [column])
