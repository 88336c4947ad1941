import pytest

from battleship_tui.engine.codes import read_code, write_code


@pytest.mark.parametrize(
    "chat",
    ["{}.", "`{}`", '"{}"', "“{}”!", "**{}**", "({})", "```\n{}\n```", "`battleship join {}`."],
)
def test_a_code_is_read_as_a_chat_gives_it(chat):
    assert read_code(chat.format(write_code(123456789))) == 123456789
