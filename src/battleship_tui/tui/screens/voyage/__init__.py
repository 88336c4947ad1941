"""The voyage's chart, and the screens of its stages."""
