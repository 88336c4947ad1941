"""One module for each screen. A screen composes widgets, passes intent on and shows the result."""
