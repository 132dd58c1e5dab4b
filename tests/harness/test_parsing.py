import gc
import time
from concurrent.futures import ThreadPoolExecutor

from failmap.harness.parsing import parse


def test_threads_can_parse_while_the_collector_interrupts_them():
    def let_others_run(*_):
        time.sleep(0.0001)

    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as threads:
            sizes = set(threads.map(lambda _: len(parse("x = [[[[1]]]]\n" * 500).body), range(20)))
    finally:
        gc.callbacks.remove(let_others_run)
    assert sizes == {500}
