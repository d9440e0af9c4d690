"""Builds the module and the extension, and serves them beside the stand-ins."""

import shutil
import zipfile
from contextlib import contextmanager
from pathlib import Path

from tests import building
from tests.serving import serve
from web.hosts.tabletop import build


@contextmanager
def standins(out):
    """The address of both stand-ins, and of a second origin with the site under a sub-path."""
    with serve(out) as host, serve(out, {"Access-Control-Allow-Origin": "*"}) as other:
        building.write(out, build, address=f"{other}/site/")
        with zipfile.ZipFile(out / "site/foundry/pointman.zip") as archive:
            archive.extractall(out / "prefix/modules")
        shutil.copytree(Path(__file__).parent / "standins", out / "standins")
        yield f"{host}/standins", f"{other}/site"
