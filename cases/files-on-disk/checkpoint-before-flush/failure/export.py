"""A long export that can pick up where it stopped."""

from contextlib import closing
from dataclasses import asdict, dataclass

from rows import encode_row

from output import Output


@dataclass
class Checkpoint:
    orders: int = 0
    size: int = 0


def starting_point(progress):
    saved = progress.load()
    if saved is None:
        return Checkpoint()
    return Checkpoint(**saved)


def export(fetch, path, progress, every):
    """Write the orders that remain, and return how many the file has."""
    start = starting_point(progress)
    done = start.orders
    with closing(Output(path, start.size)) as output:
        for order in fetch(done):
            output.write(encode_row(order))
            done += 1
            if done % every == 0:
                progress.save(asdict(Checkpoint(done, output.size())))
        progress.save(asdict(Checkpoint(done, output.size())))
    return done
