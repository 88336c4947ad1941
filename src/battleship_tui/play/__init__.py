"""A game in progress, at this keyboard or over the network, and every way into one."""
