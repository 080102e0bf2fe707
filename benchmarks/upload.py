"""From choosing a file to its first picture, with the server's peak memory.

Run as `python -m benchmarks.upload`. Each size gets a server of its own.
"""

import io
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from playwright.sync_api import Browser

from tests.browser.driver import Lab, Server, chromium

SIZES = (1_000, 20_000, 200_000)
FEATURES = 12
MEGABYTE = 2**20


def table(rows: int) -> bytes:
    """Three Gaussian classes, saved with semicolons and decimal commas."""
    rng = np.random.default_rng(0)
    classes = rng.integers(3, size=rows)
    points = rng.normal(size=(rows, FEATURES)) + rng.normal(size=(3, FEATURES))[classes]
    file = io.BytesIO()
    header = ";".join([*(f"feature {j}" for j in range(FEATURES)), "class"])
    formats = ["%.4f"] * FEATURES + ["kind %d"]
    np.savetxt(file, np.c_[points, classes], formats, ";", header=header, comments="")
    return file.getvalue().replace(b".", b",")


@contextmanager
def memory_readings(pid: int) -> Iterator[list[int]]:
    process, done = psutil.Process(pid), threading.Event()
    readings = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.005):
            readings.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield readings
    finally:
        done.set()
        watcher.join()


def measure(browser: Browser, rows: int, file: Path) -> str:
    size = file.write_bytes(table(rows))
    with Server() as server:
        lab = Lab(browser, server.url).open("data")
        lab.page.get_by_role("button", name="Upload your table").click()
        chooser = lab.page.locator("input[type=file]")
        chooser.wait_for(state="attached")
        with memory_readings(server.process.pid) as memory:
            began = time.perf_counter()
            chooser.set_input_files(file)
            lab.stage.get_by_text("QDA: discriminant plane").wait_for()
            picture = time.perf_counter() - began
            lab.page.locator("[data-panel=confusion]").get_by_text("kind 0").first.wait_for()
            judged = time.perf_counter() - began
        lab.close()
    return (
        f"| {rows:,} | {size / MEGABYTE:.1f} | {picture:.2f} | {judged:.2f}"
        f" | {memory[0] / MEGABYTE:.0f} | {max(memory) / MEGABYTE:.0f} |"
    )


def main() -> None:
    print(
        "| Rows | File, MB | First picture, s | Cross-validated, s | Memory before, MB | Peak, MB |"
    )
    print("|---:|---:|---:|---:|---:|---:|")
    with chromium() as browser, TemporaryDirectory() as folder:
        for rows in SIZES:
            print(measure(browser, rows, Path(folder, "table.csv")), flush=True)


if __name__ == "__main__":
    main()
