"""`pointman roll`."""

import argparse
import json

import rules
from pointman import request
from rules.telling import as_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    request.add_arguments(parser, leave_out=[])


def run(arguments: argparse.Namespace) -> None:
    reply = rules.roll(*request.request_and_pack(arguments))
    print(json.dumps(reply) if arguments.json else as_text(reply))
