"""The address of a referee's site, however they type it."""

from rules.errors import refusal

MOST_CHARACTERS = 200
SAFE = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/%@:+,="


def site_address(typed: str) -> str:
    """The site's folder, with a closing slash. It is safe in HTML, wikitext and a QR code.

    An address with no scheme is taken as https.
    """
    address = typed.strip().split("#")[0].split("?")[0]
    scheme, slashes, rest = address.partition("://")
    scheme, rest = (scheme.lower(), rest) if slashes else ("https", address)
    host, _, path = rest.partition("/")
    named = slashes or "." in host.strip(".") or host.split(":")[0] == "localhost"
    plain = not host.lower().strip("abcdefghijklmnopqrstuvwxyz0123456789-.:[]")
    if scheme not in ("http", "https") or not (host and named and plain):
        raise refusal("not-an-address", "must be a web address, as in https://example.org/", "site")
    folders = [folder for folder in path.split("/") if folder]
    if folders and folders[-1].endswith(".html"):
        folders.pop()
    address = f"{scheme}://{host}/" + "".join([_escaped(folder) + "/" for folder in folders])
    if len(address) > MOST_CHARACTERS:
        raise refusal("too-long", f"must be {MOST_CHARACTERS} characters at most", "site")
    return address


def widget_address(typed: str) -> str:
    """Where the widget opens: the site's folder, or the single file if the address names one."""
    page = typed.strip().split("#")[0].split("?")[0].split("/")[-1]
    named = "/" in typed and page.endswith(".html") and page != "index.html"
    return site_address(typed) + (_escaped(page) if named else "")


def _escaped(text: str) -> str:
    return "".join([chr(byte) if chr(byte) in SAFE else f"%{byte:02X}" for byte in text.encode()])
