import pytest

from battleship_tui.engine.codes import ALPHABET, write_code
from battleship_tui.network.address import Address, JoinCode, NetworkError

CODE = JoinCode(Address("127.0.0.1", 4729), "0123456789abcd")
TEXT = "QY00-0049-7J09-38NK-RKAY-E1H6"


def test_a_code_holds_the_address_the_port_and_the_secret():
    assert str(CODE) == TEXT
    assert JoinCode.parse(TEXT) == CODE


def test_two_games_have_different_secrets(table):
    assert table.host().match.code.secret != table.host().match.code.secret


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.lower(),
        TEXT.replace("-", ""),
        f"  {' '.join(TEXT)}\t\n",
        f"Join code: {TEXT}",
        TEXT.replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_survives_case_spaces_its_label_and_letters_that_look_like_digits(typed):
    assert JoinCode.parse(typed) == CODE


def test_every_wrong_missing_doubled_or_swapped_character_is_caught():
    right = TEXT.replace("-", "")
    typos = set()
    for index, character in enumerate(right):
        before, after = right[:index], right[index + 1 :]
        typos |= {before + wrong + after for wrong in (*ALPHABET, "U", "?", "é", "", character * 2)}
        typos.add(before + after[:1] + character + after[1:])
    for typo in typos - {right}:
        with pytest.raises(NetworkError, match="join code"):
            JoinCode.parse(typo)


@pytest.mark.parametrize("typed", ["", "0" * 24, "7" * 10_000, write_code(5), write_code(2**200)])
def test_what_is_not_a_code_is_refused(typed):
    with pytest.raises(NetworkError, match="join code"):
        JoinCode.parse(typed)
