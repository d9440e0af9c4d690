"""`pointman odds`."""

import argparse
import json

import rules
from pointman import request
from rules.dice import Rollable
from rules.words import percent

BAR = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    request.add_arguments(parser, leave_out=list(Rollable.model_fields))


def run(arguments: argparse.Namespace) -> None:
    asked, pack = request.request_and_pack(arguments)
    if arguments.json:
        print(json.dumps(rules.odds(asked, pack)))
        return
    for group in rules.odds_groups(asked, pack):
        print(group["title"])
        for row in group["rows"]:
            bar = "#" * round(row["chance"] * BAR)
            print(f"  {row['label']:<18} {percent(row['chance']):>4}  {bar}".rstrip())
