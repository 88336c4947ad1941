"""The `battleship` command. numpy, websockets and Textual are loaded only by what needs them."""

import os
import sys

from .full_screen import open_app
from .streams import discard_output, has_terminal, prepare_streams

_FAILED = 1
_INTERRUPTED = 130


def main() -> None:
    """Run the command line. With no arguments on a terminal, open the menu at once."""
    # The odds use small matrices, on which numpy's threads only get in each other's way.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    prepare_streams()
    try:
        if sys.argv[1:] or not has_terminal():
            from .commands import run  # loads click, for which the menu need not wait

            run()
        else:
            open_app()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:  # such as a full disk under the output
        discard_output()
        print(f"Error: {error.strerror or error}.", file=sys.stderr)
        sys.exit(_FAILED)
