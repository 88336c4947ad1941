"""A reader who checks every sentence of a hint against the board, and believes nothing else.

It sees only the puzzle's text and the hint's words. It shares no code with the deductions: cells
are pairs, and sets of cells are sets. A sentence that it does not know is an error.
"""

import re
from collections import Counter
from copy import copy
from itertools import combinations, product
from math import ceil

ONWARD = {"<": (0, 1), ">": (0, -1), "^": (1, 0), "v": (-1, 0)}
ENDS = {"left": "<", "right": ">", "top": "^", "bottom": "v"}
SIDES = set(ONWARD.values())
CORNERS = set(product((-1, 1), repeat=2))
SENTENCES = []


def around(cells, steps):
    return {(row + down, column + right) for row, column in cells for down, right in steps}


def halo(cells):
    return around(cells, SIDES | CORNERS) - set(cells)


def points(cells):
    return around(cells, list(product((0, 1), repeat=2)))


def cells_in(words):
    cells = set()
    for row, column, last_row, last_column in re.findall(r"([a-z])(\d+)(?:-([a-z])(\d+))?", words):
        rows = range(ord(row) - 97, ord(last_row or row) - 96)
        cells |= set(product(rows, range(int(column) - 1, int(last_column or column))))
    return cells


def number(word):
    return 1 if word == "one" else int(word)


def lengths_in(words):
    return {number(word) for word in re.findall(r"(\w+)-cell", words)}


def joined(cells):
    """The groups of cells that are joined side to side."""
    left, groups = set(cells), []
    while left:
        group = {left.pop()}
        while more := around(group, SIDES) & left:
            group, left = group | more, left - more
        groups.append(frozenset(group))
    return groups


def shape(cell, ship):
    onward = [end for end, step in ONWARD.items() if around([cell], [step]) <= ship]
    return {0: "o", 1: "".join(onward), 2: "#"}[len(onward)]


def sentence(pattern):
    def register(check):
        SENTENCES.append((re.compile(pattern, re.IGNORECASE), check))
        return check

    return register


class Sceptic:
    """`proved` is what the last reason shows, as ship cells and water cells."""

    def __init__(self, text):
        fleet, *rows, columns = (line.split() for line in text.splitlines())
        self.fleet, self.size = Counter(map(int, fleet[1:])), len(rows)
        self.board = set(product(range(self.size), repeat=2))
        self.givens = {(r, c): rows[r][c] for r, c in self.board if rows[r][c] not in ".~"}
        self.ship = set(self.givens)
        self.water = {(r, c) for r, c in self.board if rows[r][c] == "~"}
        self.lines = {}
        for n in range(self.size):
            for name, way, count in (
                (f"row {chr(97 + n)}", 0, rows[n][-1]),
                (f"column {n + 1}", 1, columns[n]),
            ):
                if count != "?":
                    self.lines[name] = {cell for cell in self.board if cell[way] == n}, int(count)
        self.struck, self.ways, self.before = set(), [], None
        self.proved, self.seams = (set(), set()), []

    def read(self, words):
        """Check one hint, and make its marks."""
        while words:
            known = ((pattern.match(words), check) for pattern, check in SENTENCES)
            match, check = next((pair for pair in known if pair[0]), (None, None))
            assert match, f"An unknown sentence: {words}"
            assert check(self, *match.groups()), f"This is false: {match[0]}"
            words = words[match.end() :].strip()
        assert not self.before and not self.seams
        self.struck = set()

    @property
    def open(self):
        return self.board - self.ship - self.water

    @property
    def found(self):
        return [ship for ship in joined(self.ship) if not self.could_grow(ship)]

    def could_grow(self, ship):
        rows, columns = (len(set(way)) for way in zip(*ship, strict=True))
        steps = [(down, right) for down, right in SIDES if (columns if down else rows) == 1]
        return around(ship, steps) & self.open

    @property
    def missing(self):
        return self.fleet - Counter(map(len, self.found))

    def needs(self, name, more=frozenset()):
        cells, count = self.lines[name]
        return count - len(cells & (self.ship | more))

    def unmarked(self, name):
        return self.lines[name][0] & self.open

    def uncounted(self, way):
        """The cells of the rows or the columns with no count, and how many of them are ship."""
        counted = [line for name, line in self.lines.items() if name.startswith(way)]
        cells = self.board.difference(*(cells for cells, _ in counted))
        return cells, sum(self.fleet.elements()) - sum(count for _, count in counted)

    def places(self, *lengths):
        """Where ships of these lengths can lie. No full line may be waiting for its water."""
        assert not any(self.needs(name) == 0 and self.unmarked(name) for name in self.lines)
        every = {
            frozenset((row + down * n, column + right * n) for n in range(length))
            for (row, column), length in product(self.board - self.water, lengths)
            for down, right in ((0, 1), (1, 0))
        }
        return [
            ship
            for ship in every - self.struck - set(self.found)
            if ship <= self.board
            and not ship & self.water
            and not halo(ship) & self.ship
            and all(self.givens.get(cell, "*") in ("*", shape(cell, ship)) for cell in ship)
            and all(self.needs(name, ship) >= 0 for name in self.lines)
        ]

    def all_missing(self, words):
        """The length and the number of "the 2 ships of 3 cells", which must be all of them."""
        several = re.search(r"(\d+) ships of (\d+)", words)
        ships, length = map(int, several.groups()) if several else (1, *lengths_in(words))
        assert self.missing[length] == ships
        return length, ships

    def proves(self, ship=(), water=()):
        self.proved = set(ship), set(water)
        return True

    def each_way(self, ways, said, joint, verb, cells):
        """Check "N ways, and each covers these". A way is its ship cells and its water."""
        self.ways = [ship for ship, _ in ways]
        self.proves(*(set.intersection(*map(set, part)) for part in zip(*ways, strict=True)))
        agreed = self.proved[0] if verb == "covers" else self.proved[1]
        is_one = joint == "which"
        return (
            len(ways) == number(said) and is_one == (len(ways) == 1) and cells_in(cells) <= agreed
        )

    @sentence(r"So ([^.]*) (is|are) (ship|water)\.")
    def conclusion(self, words, verb, mark):
        cells, (ship, water) = cells_in(words), self.proved
        follows = cells <= (ship if mark == "ship" else water) & self.open
        setattr(self, mark, getattr(self, mark) | cells)
        self.proves()
        return follows and (verb == "is") == (len(cells) == 1)

    @sentence(r"(The count is 0|No more ship cells are needed) in ([^.]*)\.")
    def full_lines(self, claim, words):
        names = re.split(", | and ", words)
        self.proves(water=set().union(*map(self.unmarked, names)))
        is_zero = all(self.lines[name][1] == 0 for name in names)
        return all(self.needs(name) == 0 for name in names) and (is_zero or "0" not in claim)

    @sentence(
        r"Ships never touch, so there is water all round ([^.]*), except where the same ship may"
        r" go on\."
    )
    def given_cells(self, words):
        water = set()
        for cell in cells_in(words):
            symbol = self.givens[cell]
            onward = SIDES if symbol in "#*" else [ONWARD[symbol]] if symbol != "o" else []
            water |= halo([cell]) - around([cell], onward)
        return self.proves(water=water)

    @sentence(r"(\w+) is the (\w+) end of a ship\.")
    def end(self, words, side):
        (cell,) = cells_in(words)
        return self.givens[cell] == ENDS[side] and self.proves(around([cell], [ONWARD[ENDS[side]]]))

    def directions(self, cell):
        pairs = around([cell], [(0, 1), (0, -1)]), around([cell], [(1, 0), (-1, 0)])
        return [pair for pair in pairs if pair <= self.board - self.water]

    @sentence(r"(\w+) is the middle of a ship, which has room to lie in only one direction\.")
    def middle(self, words):
        (cell,) = cells_in(words)
        (pair,) = self.directions(cell)
        return self.givens[cell] == "#" and self.proves(pair)

    @sentence(r"Ships are straight and never touch, so no ship lies at a corner of ([^.]*)\.")
    def corners(self, words):
        return cells_in(words) <= self.ship and self.proves(water=around(cells_in(words), CORNERS))

    def needs_as_said(self, name, needed, more):
        is_begun = bool(self.lines[name][0] & self.ship)
        return self.needs(name) == int(needed) and bool(more) == is_begun

    @sentence(r"(\w+ \w+) needs (\d+) (more )?ship cells?, and has only (\d+) unmarked cells?\.")
    def just_enough(self, name, needed, more, unmarked):
        cells = self.unmarked(name.lower())
        is_true = self.needs_as_said(name.lower(), needed, more)
        return is_true and len(cells) == int(unmarked) == int(needed) and self.proves(cells)

    @sentence(r"No ship still to find is longer than the one at ([^.]*)\.")
    def longest(self, words):
        ship = cells_in(words)
        is_true = ship in joined(self.ship) and len(ship) >= max(self.missing)
        return is_true and self.proves(water=halo(ship))

    @sentence(
        r"([^.]*) must be (an? \S+ ship), since none of the longer ships still to find fits there\."
    )
    def cannot_grow(self, words, size):
        ship = cells_in(words)
        over = [place for place in self.places(*self.missing) if place & ship]
        is_true = ship <= self.ship and over == [ship] and lengths_in(size) == {len(ship)}
        return is_true and self.proves(water=halo(ship))

    @sentence(
        r"Within the counts, ([^.]*) still to find can lie only at ([^.]*?)(?:, and ships never "
        r"touch)?\."
    )
    def only_places(self, ships, words):
        length, ships = self.all_missing(ships)
        places = self.places(length)
        cells = set().union(*places)
        is_true = len(places) == ships and cells == cells_in(words)
        return is_true and self.proves(cells, set().union(*map(halo, places)))

    @sentence(
        r"Within the counts, ([^.]*) still to find has only (\w+) places? \((.*?)\), (which|and "
        r"each) (\w+) ([^.]*)\."
    )
    def overlap(self, ship, said, words, *rest):
        length, ships = self.all_missing(ship)
        places = self.places(length)
        is_true = ships == 1 and set().union(*places) == cells_in(words)
        return is_true and self.each_way([(it, halo(it)) for it in places], said, *rest)

    @sentence(
        r"Of the ships still to find, only ([^.]*) fits over ([^.]*)\. It has (\w+) places?, "
        r"(which|and each) (\w+) ([^.]*)\."
    )
    def unfinished(self, sizes, words, *rest):
        part = cells_in(words)
        places = [place for place in self.places(*self.missing) if place & part]
        is_true = part <= self.ship and set(map(len, places)) == lengths_in(sizes)
        return is_true and self.each_way([(it, halo(it)) for it in places], *rest)

    @sentence(
        r"Each ship still to find is ([^.]*), and none can cover ([^.]*) without crossing water,"
        r" touching a ship or going over a count\."
    )
    def nothing_fits(self, sizes, words):
        cells = cells_in(words)
        is_true = not any(place & cells for place in self.places(*self.missing))
        return is_true and lengths_in(sizes) == set(self.missing) and self.proves(water=cells)

    @sentence(
        r"The fleet, less the counts that are given, leaves (\d+) ship cells? for the "
        r"(row|column)s with no count\. These need (?:no more|(\d+) [a-z ]*, and have only (\d+)"
        r" unmarked cells?)\."
    )
    def missing_counts(self, total, way, needed, unmarked):
        cells, left = self.uncounted(way)
        if left != int(total) or left - len(cells & self.ship) != int(needed or 0):
            return False
        if needed:
            return needed == unmarked == str(len(cells & self.open)) and self.proves(cells)
        return self.proves(water=cells)

    @sentence(
        r"(\w+ \w+) needs all but one of its (\d+) unmarked cells\. A ship at ([^.]*) would "
        r"touch two of them at a corner\."
    )
    def one_to_spare(self, name, unmarked, words):
        cells, beside = self.unmarked(name.lower()), cells_in(words)
        is_tight = len(cells) == int(unmarked) == self.needs(name.lower()) + 1
        touch_two = all(len(around([cell], CORNERS) & cells) == 2 for cell in beside)
        return is_tight and touch_two and self.proves(water=beside)

    @sentence(
        r"(\w+ \w+) needs (\d+) (more )?ship cells? among its (\d+) unmarked cells\. The ships "
        r"still to find can fill it in only (\w+) ways?, (which|and each) (covers|leaves no room"
        r" at) ([^.]*)\."
    )
    def tight_line(self, name, needed, more, unmarked, *rest):
        name, ways = name.lower(), []
        cells = self.unmarked(name)
        for chosen in combinations(cells, int(needed)):
            ship = self.lines[name][0] & self.ship | set(chosen)
            new = [len(run) for run in joined(ship) if len(run) > 1 and run not in self.found]
            if not Counter(new) - self.missing:
                ways.append((ship, cells - ship | around(ship, CORNERS)))
        is_true = self.needs_as_said(name, needed, more) and len(cells) == int(unmarked)
        return is_true and self.each_way(ways, *rest)

    @sentence(
        r"Without touching or going over a count, ([^.]*) still to find can lie in only (\w+) "
        r"ways?, (which|and each) (covers|rules out) ([^.]*?)(?:, by touching or by using up a "
        r"count)?\."
    )
    def long_ships(self, ships, *rest):
        length, ships = self.all_missing(ships)
        ways = []
        for chosen in combinations(self.places(length), ships):
            cells = set().union(*chosen)
            are_apart = all(not a & (b | halo(b)) for a, b in combinations(chosen, 2))
            if are_apart and all(self.needs(name, cells) >= 0 for name in self.lines):
                full = (self.lines[name][0] for name in self.lines if not self.needs(name, cells))
                ways.append((cells, halo(cells).union(*full) - cells))
        return self.each_way(ways, *rest)

    @property
    def left(self):
        return (self.board - self.water).difference(*self.found)

    def cover(self, words):
        """The room in "2 (a1 a2; c3), and 1 ship cell in row d", with each part that is counted."""
        said = re.fullmatch(r"(\d+) \((.*)\)(?:, and (\d+) ship cells? in (.*))?", words)
        blocks = [cells_in(block) for block in said[2].split("; ") if block]
        names = re.split(", | and ", said[4]) if said[4] else []
        in_lines = set().union(*(self.lines[name][0] for name in names))
        assert len(blocks) == int(said[1]) and self.left <= in_lines.union(*blocks)
        assert all(max(way) - min(way) < 2 for block in blocks for way in zip(*block, strict=True))
        needed = sum(
            self.needs(name) + len(self.lines[name][0] & self.ship & self.left) for name in names
        )
        assert needed == int(said[3] or 0)
        return len(blocks) + needed, blocks + [{cell} for cell in in_lines]

    @property
    def blocks_needed(self):
        return sum(ceil(length / 2) for length in self.missing.elements())

    @sentence(
        r"A 2x2 block holds at most two cells, of one ship\. The ships still to find need (\d+) "
        r"blocks?, and have only ([^.]*)\. With none to waste, the ship in ([^.]*) has (\w+) "
        r"places?, (which|and each) (\w+) ([^.]*)\."
    )
    def only_so_many(self, needed, cover, words, *rest):
        (room, blocks), block = self.cover(cover), cells_in(words)
        ways = [
            (place, halo(place))
            for place in self.places(*self.missing)
            if place & block and sum(bool(place & it) for it in blocks) == ceil(len(place) / 2)
        ]
        is_true = room == int(needed) == self.blocks_needed and block in blocks
        return is_true and self.each_way(ways, *rest)

    def side_by_side(self, held, words, said):
        """Check that some lines must hold so many cells. Return how many each block can hold."""
        lines = [self.lines.get(name) or self.uncounted(name[4:7]) for name in words.split(" and ")]
        cells = set().union(*(cells for cells, _ in lines))
        number, each = re.fullmatch(r"(\d+) blocks? \((.*)\)", said).groups()
        blocks = [frozenset(cells_in(block)) for block in each.split("; ")]
        assert len(cells) == sum(len(cells) for cells, _ in lines)
        assert int(held) == sum(count for _, count in lines) - len(cells & self.ship - self.left)
        assert len(blocks) == int(number) and set().union(*blocks) == cells & self.left
        assert all(max(way) - min(way) < 2 for block in blocks for way in zip(*block, strict=True))
        return {block: 2 if around(block, SIDES) & block else 1 for block in blocks}

    @sentence(
        r"The counts put (\d+) cells? of the ships still to find in ([^.]*)\. A 2x2 block holds at "
        r"most two, side by side, so they fill ([^.]*)\. With none half full, the ship in ([^.]*) "
        r"has (\w+) places?, (which|and each) (\w+) ([^.]*)\."
    )
    def full_blocks(self, held, lines, blocks, words, *rest):
        room, block = self.side_by_side(held, lines, blocks), frozenset(cells_in(words))
        places = [
            place
            for place in self.places(*self.missing)
            if place & block and all(len(place & it) in (0, room[it]) for it in room)
        ]
        is_true = sum(room.values()) == int(held) and block in room
        return is_true and self.each_way([(it, halo(it)) for it in places], *rest)

    @property
    def points_needed(self):
        return sum(len(points({(0, n) for n in range(it)})) for it in self.missing.elements())

    @sentence(
        r"The ships still to find have (\d+) cells? in ([^.]*)\. Grid lines meet at (\d+) free "
        r"points? (between them|on the edge beside it), and a cell takes two at most, which "
        r"leaves (\d+) out of reach\."
    )
    def seam(self, cells, words, free, where, empty):
        names = words.split(" and ")
        lines = [self.lines[name][0] for name in names]
        beyond = lines[1] if where == "between them" else halo(self.board)
        way = names[0].startswith("column")
        shared = points(lines[0]) & points(beyond)
        ((at, length),) = Counter(point[way] for point in shared).most_common(1)
        seam = {point for point in shared if point[way] == at} & points(self.left)
        held = sum(
            self.needs(name) + len(self.lines[name][0] & self.ship & self.left) for name in names
        )
        is_apart = not any(seam & other for other, _ in self.seams)
        self.seams = [*self.seams, (seam, int(empty))]
        is_true = (held, len(seam), len(seam) - 2 * held) == (int(cells), int(free), int(empty))
        return is_true and is_apart and length == self.size + 1

    def points_left(self, within_reach):
        """How many points the ships can take, and those of them that are on no seam."""
        left, seams, self.seams = points(self.left), self.seams, []
        assert bool(within_reach) == bool(seams)
        most = len(left) - sum(empty for _, empty in seams)
        return most, left.difference(*(seam for seam, _ in seams))

    @sentence(
        r"Ships never share a point where grid lines meet, and those still to find need all (\d+) "
        r"that are left( within reach)?\. The ship at the point by ([^.]*) has (\w+) places?,"
        r" (which|and each) (\w+) ([^.]*)\."
    )
    def no_gaps(self, needed, within_reach, words, *rest):
        cells, (most, left) = cells_in(words), self.points_left(within_reach)
        at_a_point = any(cells == {it for it in self.left if at in points([it])} for at in left)
        ways = [(place, halo(place)) for place in self.places(*self.missing) if place & cells]
        is_true = at_a_point and most == int(needed) == self.points_needed
        return is_true and self.each_way(ways, *rest)

    @sentence(r"Way (\d+) of (\d+) is ([^.]*)\.")
    def way(self, which, ways, words):
        self.ways.remove(cells_in(words))
        return len(self.ways) == int(ways) - int(which)

    @property
    def guesses(self):
        """How many guesses are being followed."""
        return self.before.guesses + 1 if self.before else 0

    @sentence(r"With both guesses:")
    def with_both(self):
        return self.guesses == 2

    @sentence(r"Drop the second guess, and keep the first\.")
    def drop(self):
        return self.guesses == 1

    @sentence(r"(Keep the first guess, and make a second: )?Suppose that (\w+) is (ship|water)\.")
    def suppose(self, is_second, words, mark):
        assert self.guesses == (1 if is_second else 0)
        cell, self.before = cells_in(words), copy(self)
        self.before.proves(**{"water" if mark == "ship" else "ship": cell})
        setattr(self, mark, getattr(self, mark) | cell)
        return cell <= self.before.open

    @sentence(r"Suppose that (an? \S+ ship) lies at ([^.]*), with water round it\.")
    def try_a_place(self, size, words):
        ship = frozenset(cells_in(words))
        is_a_place = ship in self.places(*lengths_in(size)) and self.missing[len(ship)]
        self.before = copy(self)
        self.before.struck, self.struck = self.struck | {ship}, set()
        self.ship, self.water = self.ship | ship, self.water | halo(ship) & self.board
        return is_a_place

    @sentence(r"Now look again, without (that place|the places that failed)\.")
    def look_again(self, failed):
        return self.struck and (failed == "that place") == (len(self.struck) == 1)

    @sentence(r"But then ([^.]*(?:\. A 2x2 block [^.]*)?)\.")
    def contradiction(self, words):
        is_true = self.is_broken(words)
        vars(self).update(vars(self.before))
        return is_true

    def is_broken(self, words):
        if said := re.fullmatch(
            r"(.*) (goes over|has too much water to reach) its count of (\d+)", words
        ):
            name, trouble, count = said.groups()
            needed = self.needs(name)
            is_true = needed < 0 if trouble == "goes over" else needed > len(self.unmarked(name))
            return is_true and self.lines[name][1] == int(count)
        if said := re.fullmatch(
            r"the (row|column)s with no count (hold more than|have no room for) the (\d+) ship "
            r"cells? that the other counts leave for them",
            words,
        ):
            cells, left = self.uncounted(said[1])
            is_over, is_short = len(cells & self.ship) > left, len(cells - self.water) < left
            return left == int(said[3]) and (is_over if "more" in said[2] else is_short)
        if said := re.fullmatch(
            r"the ships still to find need (\d+) points where grid lines meet, and only (\d+) "
            r"are left( within reach)?",
            words,
        ):
            return self.points_needed == int(said[1]) > int(said[2]) == self.points_left(said[3])[0]
        if said := re.fullmatch(
            r"the ships still to find need (\d+) blocks? of 2x2, and have only (.*)", words
        ):
            return self.blocks_needed == int(said[1]) > self.cover(said[2])[0]
        if said := re.fullmatch(
            r"the counts put (\d+) cells? of the ships still to find in (.*)\. A 2x2 block holds "
            r"at most two, side by side, so (.*) can hold only (\d+)",
            words,
        ):
            room = self.side_by_side(*said.groups()[:3])
            return int(said[1]) > int(said[4]) == sum(room.values())
        if said := re.fullmatch("ships touch at (.*)", words):
            cells = cells_in(said[1])
            return cells <= self.ship and all(around([cell], CORNERS) & cells for cell in cells)
        if said := re.fullmatch("the shape that is given at (.*) does not fit", words):
            (cell,) = cells_in(said[1])
            return self.givens[cell] == "#" and not self.directions(cell)
        if said := re.fullmatch("(.*) make a ship longer than any in the fleet", words):
            ship = cells_in(said[1])
            return ship in joined(self.ship) and len(ship) > max(self.fleet)
        if said := re.fullmatch("there are more (.*) ships than the fleet has", words):
            (length,) = lengths_in(said[1])
            return sum(len(ship) == length for ship in self.found) > self.fleet[length]
        if said := re.fullmatch("there is no room left for (.*)", words):
            return not self.places(self.all_missing(said[1])[0])
        if said := re.fullmatch("(.*) cannot all fit in (.*), the only room for them", words):
            length, ships = self.all_missing(said[1])
            places = self.places(length)
            return len(places) < ships and set().union(*places) == cells_in(said[2])
        if said := re.fullmatch("every ship has been found, and none is left for (.*)", words):
            return not self.missing and cells_in(said[1]) <= self.ship.difference(*self.found)
        said = re.fullmatch("each ship still to find is (.*), and none fits over (.*)", words)
        cells = cells_in(said[2])
        is_stranded = not any(place & cells for place in self.places(*self.missing))
        return lengths_in(said[1]) == set(self.missing) and cells <= self.ship and is_stranded
