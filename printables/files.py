"""Writing a job's files, so that a failure leaves the earlier ones whole."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rules.errors import refusal


def write_all(out: Path, files: dict[str, bytes]) -> list[Path]:
    """Everything is written aside first, and only then moved into place."""
    if out.exists() and not out.is_dir():
        raise refusal("not-a-folder", f"{out} is a file, not a folder.")
    for name in files:
        if (out / name).is_dir():
            raise refusal(
                "not-a-file", f"{out / name} is a folder, so it can't be replaced by a file."
            )
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".printing-") as aside:
        for name, data in files.items():
            Path(aside, name).write_bytes(data)
        return [Path(aside, name).replace(out / name) for name in files]
