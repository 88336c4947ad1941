"""How much room the stylesheet gives a widget that draws itself as large as fits."""

from textual.geometry import Size
from textual.widget import Widget


def room_for(widget: Widget, container: Size, viewport: Size) -> Size:
    """Return the container's size, less whatever `max-width` and `max-height` forbid.

    `container` and `viewport` are those that Textual passes to `get_content_width`.
    """
    limits = widget.styles.max_width, widget.styles.max_height
    width, height = (
        min(side, int(limit.resolve(container, viewport))) if limit else side
        for side, limit in zip(container, limits, strict=True)
    )
    return Size(width, height)
