"""The themes. A new theme is one more `Palette`."""

from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

# Drawn in reverse video, which looks the same in colour and keeps their shape without it.
SOLID = frozenset({"hull", "deck", "fire", "flame", "accent", "good"})


@dataclass(frozen=True, kw_only=True)
class Palette:
    """The colour of each thing on the screen. Boards and art name their colours by these fields."""

    name: str
    dark: bool = True
    page: str
    panel: str
    text: str
    muted: str
    accent: str
    good: str
    sea: str
    grid: str
    cursor: str
    splash: str
    foam: str
    hull: str
    deck: str
    wreck: str
    fire: str
    flame: str
    cool: str
    warm: str
    hot: str

    @property
    def theme(self) -> Theme:
        """The same colours as Textual's variables, for the stylesheet."""
        ansi = self.page.startswith("ansi")
        return Theme(
            self.name,
            primary=self.accent,
            secondary=self.muted,
            accent=self.accent,
            warning=self.flame,
            error=self.fire,
            success=self.good,
            foreground=self.text,
            background=self.page,
            surface=self.page,
            panel=self.panel,
            dark=self.dark,
            ansi=ansi,
            variables={"ansi-background": self.page, "ansi-foreground": self.text} if ansi else {},
        )


_PALETTES = (
    # A 256-colour terminal rounds this sea to navy; with any more green it would turn teal.
    Palette(
        name="ocean", page="#0b1420", panel="#1b2c42", text="#dce7f2", muted="#8aa0b8",
        accent="#ffd166", good="#6fdc9c", sea="#0b2f63", grid="#3a74b4", cursor="#2f80c8",
        splash="#1c5296", foam="#e8f6ff", hull="#8794a3", deck="#c5ced8", wreck="#47252c",
        fire="#f2545b", flame="#ffb454", cool="#3f3a8c", warm="#8c3383", hot="#c9472b",
    ),
    Palette(
        name="daylight", dark=False, page="#fbf8f0", panel="#e4dfd0", text="#1d2733",
        muted="#5a6878", accent="#0b5394", good="#17753f", sea="#b5ddf5", grid="#5f9fcb",
        cursor="#ffffff", splash="#e4f4fd", foam="#12395c", hull="#4b5866", deck="#76838f",
        wreck="#e3b9b0", fire="#c62828", flame="#b85c00", cool="#c4e8c0", warm="#f7dc7a",
        hot="#f8a068",
    ),
    Palette(
        name="sonar", page="#030d06", panel="#0f2a17", text="#b9f6ca", muted="#62a878",
        accent="#5dff8f", good="#5dff8f", sea="#062912", grid="#1f7a40", cursor="#1a7a3c",
        splash="#0f4a24", foam="#d6ffe3", hull="#3d9960", deck="#7fd6a0", wreck="#3a2a08",
        fire="#ff9d2e", flame="#ffe14d", cool="#11502a", warm="#4a6a12", hot="#8a6a00",
    ),
    # Blue against orange and yellow, with steps in brightness: no pair relies on red or green.
    Palette(
        name="colour-safe", page="#101010", panel="#303030", text="#ffffff", muted="#b0b0b0",
        accent="#f0e442", good="#56b4e9", sea="#00284d", grid="#3c7ab0", cursor="#0072b2",
        splash="#004a80", foam="#ffffff", hull="#9a9a9a", deck="#dcdcdc", wreck="#3d2a00",
        fire="#e69f00", flame="#f0e442", cool="#31446b", warm="#666970", hot="#8c7a2e",
    ),
    # The terminal's own sixteen colours.
    Palette(
        name="terminal", page="ansi_black", panel="ansi_blue", text="ansi_bright_white",
        muted="ansi_white", accent="ansi_yellow", good="ansi_green", sea="ansi_blue",
        grid="ansi_cyan", cursor="ansi_green", splash="ansi_blue", foam="ansi_bright_white",
        hull="ansi_white", deck="ansi_white", wreck="ansi_black", fire="ansi_red",
        flame="ansi_yellow", cool="ansi_blue", warm="ansi_magenta", hot="ansi_red",
    ),
)  # fmt: skip
PALETTES = MappingProxyType({palette.name: palette for palette in _PALETTES})


@cache
def paint(theme: str, ink: str, paper: str, blank: bool) -> Style:
    """The style of a glyph of one of the palette's colours on another."""
    ink_colour, paper_colour = (
        Color.parse(getattr(PALETTES[theme], name)).rich_color for name in (ink, paper)
    )
    if paper in SOLID:
        return Style(color=paper_colour, bgcolor=ink_colour, reverse=True)
    if blank:
        return Style(bgcolor=paper_colour)
    return Style(color=ink_colour, bgcolor=paper_colour, bold=ink in ("accent", "foam") or None)
