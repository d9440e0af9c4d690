import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import building
from tests.serving import launch, serve


@contextmanager
def built():
    """A fresh build: its folder, its address on loopback, and a browser."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(folder) as address,
        sync_playwright() as running,
    ):
        building.write(Path(folder))
        yield Path(folder), address, launch(running)
