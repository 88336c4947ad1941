"""Setting up: the form that several screens share, and the choices that it edits."""
