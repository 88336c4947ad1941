"""The themes. A new theme is one more `Palette`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import MappingProxyType
from typing import Any

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

HEAT_STEPS = 32
HEAT = tuple(f"heat {step}" for step in range(HEAT_STEPS))
"""The colour names of the heat map, from no chance to the best on the board."""
READABLE = "readable"
"""As an ink: black or white, whichever shows better on the paper."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Palette:
    """The colour of each thing on the screen. Drawings name their colours by these fields.

    Attributes:
        page, panel: The background of a screen, and of a bar, a button or a field.
        sea, swell: The two squares of the chequered sea.
        fog, mist: The same for a puzzle's open cells. `lit` is under those that a hint speaks of.
        glow: A ship cell or a count that a hint speaks of.
        pencil: The marks of a trial or a supposition.
        faint: Text that no longer matters.
        hull, deck, tower, gun: A ship's rim, its deck, and its light and dark fittings.
        rust, soot, ash, wreck: The same four parts of a wreck.
        ember: The mark on each of a wreck's cells.
        fire, flame, spark: A burst, from its rim to its heart.
        heat: The colours through which the heat map runs.
        blends: Whether colours may be mixed, for the heat map and to dim what is behind a dialog.
        in_256: The colours chosen for a terminal that has only 256. The rest are rounded.
    """

    name: str
    dark: bool = True
    page: str
    panel: str
    text: str
    muted: str
    accent: str
    good: str
    enemy: str
    sea: str
    swell: str
    fog: str
    mist: str
    lit: str
    glow: str
    pencil: str
    faint: str
    splash: str
    foam: str
    cursor: str
    hull: str
    deck: str
    tower: str
    gun: str
    wreck: str
    rust: str
    soot: str
    ash: str
    ember: str
    fire: str
    flame: str
    spark: str
    heat: tuple[str, ...]
    blends: bool = True
    in_256: Mapping[str, Any] = field(default_factory=dict)

    def colour(self, name: str) -> Color:
        """Return the colour of this name: a field of the palette, or a step in `HEAT`."""
        if name not in HEAT:
            return Color.parse(getattr(self, name))
        place = HEAT.index(name) / (HEAT_STEPS - 1) * (len(self.heat) - 1)
        if not self.blends:
            return Color.parse(self.heat[round(place)])
        below = min(int(place), len(self.heat) - 2)
        return Color.parse(self.heat[below]).blend(Color.parse(self.heat[below + 1]), place - below)

    @property
    def theme(self) -> Theme:
        """The palette as a Textual theme, whose variables the stylesheet and styled text use."""
        is_ansi = self.page.startswith("ansi")
        own = {"ansi-background": self.page, "ansi-foreground": self.text, "panel": self.panel}
        veil = f"{self.page} 70%" if self.blends else "transparent"
        return Theme(
            self.name,
            primary=self.enemy,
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
            ansi=is_ansi,
            variables={"veil": veil, **(own if is_ansi else {})},
        )


_PALETTES = (
    Palette(
        name="ocean", page="#0b1420", panel="#1b2c42", text="#dce7f2", muted="#8aa0b8",
        accent="#ffd166", good="#6fdc9c", enemy="#ff8fb8",
        sea="#0e3a70", swell="#11447f", splash="#3d7cc0", foam="#dcefff", cursor="#ffd166",
        fog="#1b222d", mist="#232b39", lit="#146b4e", faint="#4a5b72",
        glow="#6fdc9c", pencil="#b78cf2",
        hull="#6c7a8b", deck="#aab6c3", tower="#eef3f8", gun="#364150",
        wreck="#1f1c26", rust="#6b5c62", soot="#8a7876", ash="#b3a49e", ember="#e0603c",
        fire="#f0443a", flame="#ff9d2e", spark="#fff0b0",
        heat=("#10244a", "#2e3a8c", "#6a3d9a", "#b0447f", "#ea6a47", "#ffc457"),
        in_256={"page": "#121212", "panel": "#303030", "text": "#e4e4e4", "muted": "#87afd7",
                "sea": "#005f87", "swell": "#005faf", "splash": "#5fafd7", "foam": "#eeeeee",
                "fog": "#262626", "mist": "#303030", "lit": "#00875f", "faint": "#626262",
                "hull": "#949494", "deck": "#bcbcbc", "gun": "#3a3a3a",
                "wreck": "#121212", "rust": "#303030", "soot": "#875f5f", "ash": "#af8787",
                "ember": "#ff5f00", "fire": "#ff0000", "flame": "#ff8700",
                "heat": ("#1c1c1c", "#303030", "#5f005f", "#5f0087", "#870087", "#af0087",
                         "#af005f", "#d7005f", "#d75f5f", "#ff875f", "#ffaf5f", "#ffd75f")},
    ),
    Palette(
        name="daylight", dark=False, page="#fbf8f0", panel="#e4dfd0", text="#1d2733",
        muted="#5a6878", accent="#0b5394", good="#17753f", enemy="#a3197d",
        sea="#9fd2f0", swell="#b1dcf5", splash="#5fa6d6", foam="#174a78", cursor="#0050e0",
        fog="#e2ded3", mist="#edeae0", lit="#ffd966", faint="#b0b5ba",
        glow="#d78700", pencil="#7a3fc0",
        hull="#3f4b59", deck="#7b8896", tower="#f4f6f8", gun="#1f2730",
        wreck="#33282a", rust="#6b5a58", soot="#94827c", ash="#bfb0a8", ember="#f0703c",
        fire="#d92b1f", flame="#e07000", spark="#fff0a0",
        heat=("#e9f1f5", "#cfe9d4", "#f3ea9a", "#f9c062", "#f0803c", "#cf2f2a"),
        in_256={"page": "#ffffff", "panel": "#dadada", "sea": "#87d7ff", "swell": "#afd7ff",
                "text": "#1c1c1c", "muted": "#585858", "accent": "#005faf", "cursor": "#005fff",
                "foam": "#00005f", "gun": "#1c1c1c", "soot": "#875f5f", "fire": "#d70000",
                "wreck": "#303030", "rust": "#5f5f5f", "hull": "#444444", "deck": "#8a8a8a",
                "fog": "#dadada", "mist": "#e4e4e4",
                "heat": ("#eeeeee", "#d7ffd7", "#ffffaf", "#ffff87", "#ffd75f", "#ffaf5f",
                         "#ff875f", "#ff5f00", "#d70000")},
    ),
    Palette(
        name="sonar", page="#030d06", panel="#0f2a17", text="#b9f6ca", muted="#62a878",
        accent="#5dff8f", good="#5dff8f", enemy="#6fe3ff",
        sea="#083318", swell="#0b3f20", splash="#1f7a40", foam="#b9f6ca", cursor="#f2ff5c",
        fog="#3a403c", mist="#454c47", lit="#125f78", faint="#2c5238",
        glow="#6fe3ff", pencil="#d9a6ff",
        hull="#2b8a50", deck="#56c783", tower="#d6ffe3", gun="#0c4422",
        wreck="#23260f", rust="#4c5230", soot="#6d7044", ash="#97966a", ember="#f0a020",
        fire="#ff7b1f", flame="#ffc233", spark="#fffbd0",
        heat=("#03170a", "#0d4a26", "#1c7d3a", "#5aae35", "#b4d834", "#fbf76a"),
        in_256={"page": "#000000", "panel": "#262626", "sea": "#262626", "swell": "#303030",
                "splash": "#008700", "hull": "#00875f", "deck": "#5fd787", "gun": "#005f00",
                "wreck": "#080808", "rust": "#5f5f00", "soot": "#87875f", "ash": "#afaf87",
                "ember": "#ffaf00", "fire": "#ff5f00", "faint": "#005f00",
                "fog": "#585858", "mist": "#626262",
                "heat": ("#000000", "#005f00", "#008700", "#00af00", "#5faf00", "#87d700",
                         "#d7d700", "#ffff5f")},
    ),
    # Blue against orange and yellow, with steps in brightness: no pair relies on red or green.
    Palette(
        name="colour-safe", page="#101010", panel="#303030", text="#ffffff", muted="#b0b0b0",
        accent="#f0e442", good="#56b4e9", enemy="#e3a0c8",
        sea="#00284d", swell="#00345f", splash="#3c7ab0", foam="#ffffff", cursor="#f0e442",
        fog="#2a2a2a", mist="#353535", lit="#00694d", faint="#606060",
        glow="#2fd0a0", pencil="#e3a0c8",
        hull="#808080", deck="#bdbdbd", tower="#ffffff", gun="#383838",
        wreck="#141414", rust="#57524a", soot="#756e64", ash="#9e9688", ember="#e69f00",
        fire="#e67700", flame="#ffb000", spark="#ffffd0",
        heat=("#001530", "#23396b", "#575d6d", "#8a8678", "#c3b369", "#fee838"),
        in_256={"sea": "#005f87", "swell": "#005faf", "splash": "#5fafd7", "good": "#87d7ff",
                "hull": "#949494", "lit": "#00875f",
                "wreck": "#121212", "rust": "#303030", "soot": "#875f5f", "ash": "#af8787",
                "fire": "#d75f00", "flame": "#ffaf00",
                "heat": ("#121212", "#444444", "#626262", "#87875f", "#afaf5f", "#d7d75f",
                         "#ffff00")},
    ),
    # The terminal's own sixteen colours.
    Palette(
        name="terminal", blends=False,
        page="ansi_black", panel="ansi_bright_black", text="ansi_bright_white",
        muted="ansi_white", accent="ansi_bright_yellow", good="ansi_bright_green",
        enemy="ansi_bright_magenta",
        sea="ansi_blue", swell="ansi_bright_blue", splash="ansi_cyan", foam="ansi_bright_white",
        cursor="ansi_bright_yellow",
        fog="ansi_black", mist="ansi_bright_black", lit="ansi_green", faint="ansi_bright_black",
        glow="ansi_bright_green", pencil="ansi_bright_magenta",
        hull="ansi_bright_black", deck="ansi_white", tower="ansi_bright_white", gun="ansi_black",
        wreck="ansi_black", rust="ansi_black", soot="ansi_bright_black", ash="ansi_bright_black",
        ember="ansi_bright_red",
        fire="ansi_bright_red", flame="ansi_yellow", spark="ansi_bright_white",
        heat=("ansi_black", "ansi_blue", "ansi_magenta", "ansi_red", "ansi_bright_yellow"),
    ),
)  # fmt: skip
PALETTES = MappingProxyType({palette.name: palette for palette in _PALETTES})


@cache
def palette_for(theme: str, colour_system: str | None) -> Palette:
    """Return a theme's palette, for a terminal with this colour system, as Rich names it."""
    palette = PALETTES[theme]
    return replace(palette, blends=False, **palette.in_256) if colour_system == "256" else palette


@cache
def paint(palette: Palette, ink: str | None, paper: str) -> Style:
    """Return the style of an ink on a paper, both named as in the palette. A blank needs no ink."""
    background = palette.colour(paper)
    if ink is None:
        return Style(bgcolor=background.rich_color)
    if ink == READABLE:
        colour = "#101418" if background.brightness > 0.5 else "#f2f6fa"
        return Style(color=colour, bgcolor=background.rich_color)
    return Style(color=palette.colour(ink).rich_color, bgcolor=background.rich_color)
