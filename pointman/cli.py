"""The `pointman` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from pointman.terminal import one_line, safe_streams
from rules import RuleError

COMMANDS = {
    "roll": "resolve one attack",
    "odds": "show the exact odds of one attack",
    "build": "build the widget, the site, the tabletop modules and the default printables",
    "print": "make cards, sheets and play aids",
    "check": "report every problem in a pack",
}


def main(words: list[str] | None = None, on_loaded: Callable[[], object] = lambda: None) -> None:
    words = sys.argv[1:] if words is None else words
    try:
        with safe_streams():
            arguments = _parser(words).parse_args(words)
            on_loaded()
            arguments.run(arguments)
    except RuleError as error:
        sys.exit(f"pointman: {one_line(str(error))}")
    except BrokenPipeError:
        sys.exit(1)  # Whoever was reading has had enough.
    except OSError as error:
        sys.exit(one_line(f"pointman: {error.filename or 'output'}: {error.strerror}"))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pointman", description="A gunfight aid for referees.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        # Only the chosen command is imported, so that a roll never waits for ReportLab.
        if words[:1] == [name]:
            module = import_module(f"pointman.{name}")
            command.set_defaults(run=module.run, words=words[1:])
            command.add_argument(
                "--pack",
                type=Path,
                action="append",
                default=[],
                metavar="FILE",
                help="your own weapons and rulings (TOML or CSV); may be repeated",
            )
            module.add_arguments(command)
    return parser
