"""The widget's own MicroPython and loader, under Node."""

import json
import subprocess
from pathlib import Path

from rules.builtin import builtin_pack, game_ids
from web.compiler import archive, bundle

RUN = """
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { codeIn, install, installPacks } from "./web/js/runtime.js";
const { files, packs, source, texts } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ heapsize: 8 << 20, pystack: 16 << 10 });
installPacks(python, packs);
install(python, await codeIn(new Response(Buffer.from(files, "hex"))));
python.runPython(`import gc, json\\ngc.threshold(16_000_000)\\n${source}`);
python.runPython("def call(text): return json.dumps(answer(json.loads(text)))");
const call = python.globals.get("call");
console.log(`[${texts.map((text) => call(text))}]`);
"""


def answers(source, questions, files=None):
    """What the source's `answer` gives for each question."""
    given = {
        "files": archive(bundle()[0] | bundle()[1] | (files or {})).hex(),
        "packs": {game: builtin_pack(game).model_dump() for game in game_ids()},
        "source": source,
        "texts": [json.dumps(question, ensure_ascii=False) for question in questions],
    }
    node = ["node", "--input-type=module", "--eval", RUN]
    root = Path(__file__).parents[2]
    ran = subprocess.run(node, cwd=root, input=json.dumps(given).encode(), capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()[-2000:]
    return json.loads(ran.stdout)
