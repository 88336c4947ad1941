"""All that draws an ocean.

`looks` says what is on each cell. `sprites` turns a look into pixels, or `glyphs` into characters
where there is no room or no colour. `lines` joins the cells into lines of text, and `widget` shows
those, repainting only the cells that change.
"""
