"""How a command or a pod ends when the user can put the cause right."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cluster_curriculum.errors import UserError


@contextmanager
def plain_errors() -> Iterator[None]:
    """Exit with one message, and no traceback."""
    try:
        yield
    except UserError as error:
        sys.exit(f"Error: {error}")
    except MemoryError:
        sys.exit("Error: this machine's memory ran out. The same command resumes on a larger one.")
    except OSError as error:
        advice = " Free some space; the same command resumes." * (error.errno == errno.ENOSPC)
        subject = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {subject}{error.strerror or error}.{advice}")
