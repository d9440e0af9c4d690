import pytest

from rules import RuleError
from rules.address import site_address, widget_address


@pytest.mark.parametrize(
    ("typed", "site", "page"),
    [
        (" example.org ", "https://example.org/", ""),
        ("HTTP://localhost:8000/guns", "http://localhost:8000/guns/", ""),
        ("example.org/my guns/index.html?game=zone#top", "https://example.org/my%20guns/", ""),
        ("https://example.org/a/pointman.html", "https://example.org/a/", "pointman.html"),
        ("example.org/<b>", "https://example.org/%3Cb%3E/", ""),
    ],
)
def test_an_address_is_read_however_it_is_typed(typed, site, page):
    assert (site_address(typed), widget_address(typed)) == (site, site + page)


@pytest.mark.parametrize("typed", ["", "my site", "file:///guns", "a.org/" + "x" * 200])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(RuleError, match="^site: "):
        site_address(typed)
