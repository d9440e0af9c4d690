"""`pointman build --out` replaces only what Pointman wrote."""

import pytest

from pointman.output import replace_build
from rules import RuleError

FIRST = {"site/index.html": b"first", "site/old.js": b"old", "site/edited.js": b"ours"}
SECOND = {"site/index.html": b"second", "site/new.js": b"new"}


def contents(out):
    files = [path for path in out.rglob("*") if path.is_file() and path.name[0] != "."]
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


def test_a_build_replaces_the_last_and_leaves_the_users_files(tmp_path):
    replace_build(tmp_path, FIRST)
    (tmp_path / "site/notes.txt").write_bytes(b"theirs")
    (tmp_path / "site/edited.js").write_bytes(b"theirs")
    replace_build(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {"site/notes.txt": b"theirs", "site/edited.js": b"theirs"}


@pytest.mark.parametrize("built_before", [False, True])
def test_a_users_own_page_stops_the_whole_build(tmp_path, built_before):
    if built_before:
        replace_build(tmp_path, FIRST)
    (tmp_path / "site").mkdir(exist_ok=True)
    (tmp_path / "site/index.html").write_bytes(b"my campaign")
    before = contents(tmp_path)
    with pytest.raises(RuleError, match=r"index\.html, which Pointman did not write"):
        replace_build(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_file_where_a_folder_goes_is_named(tmp_path):
    (tmp_path / "site").write_bytes(b"theirs")
    with pytest.raises(RuleError, match="site, which Pointman did not write"):
        replace_build(tmp_path, FIRST)
    with pytest.raises(RuleError, match="is a file, not a folder"):
        replace_build(tmp_path / "site", FIRST)


def test_the_first_releases_folder_is_built_over(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("pointman.html", "site/index.html"):
        (tmp_path / name).write_bytes(b'<script type="application/json" id="pointman-payload">')
    (tmp_path / "site/embed.js").write_bytes(b"old")
    replace_build(tmp_path, SECOND | {"pointman.html": b"second"})
    assert contents(tmp_path) == SECOND | {"pointman.html": b"second"}
