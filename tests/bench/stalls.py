"""The longest that the page is held by the worst requests that the limits allow.

Each is sent to a fresh page, so no cache is warm. A stall is the longest gap between two turns of
the page's event loop, from the request until the widget has answered, saved and gone idle.
"""

from tests.bench.browser import built
from tests.web.driver import Player

GOAL = 100
STALL = """async ({call, messages}) => {
    await pointman.call({type: "odds", request: {game: "zone", weapon: "p99", range: "far"}});
    const channel = new MessageChannel(), start = performance.now();
    let last = start, longest = 0, going = true;
    channel.port1.onmessage = () => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        if (going) channel.port2.postMessage(0);
    };
    channel.port2.postMessage(0);
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    if (call) await pointman.call(call);
    const answered = performance.now() - start;
    for (const message of messages) {
        const button = pointman.root.appendChild(document.createElement("button"));
        button.dataset.do = JSON.stringify(message);
        button.click();
        button.remove();
        await pause(400);
    }
    await pause(600);
    going = false;
    return [longest, answered];
}"""


def body(at):
    """No two alike, so that nothing is worked out only once."""
    tracks = ["noggin", "guts", "left_arm", "right_arm", "left_leg", "right_leg"]
    armor = {track: (at + place) % 7 for place, track in enumerate(tracks)}
    cover = {"cover": "corner", "cover_armor": 1}
    return {"size": 1 + at % 3, "wind_pool": 100 - at, "light_armor_at": armor} | cover


CROWD = {"game": "shotgun", "skill": "20d20", "target": body(0)}
CROWD["bystanders"] = [body(at) for at in range(50)]
LAUNCHER = {"weapon": "rpg", "range": "close", "bonus": 1}
REQUESTS = {
    "A blast into 50 bystanders": CROWD
    | {"weapon": "10-gauge", "load": "bb", "yards": 0, "rulings": {"pellet_damage": "per_pellet"}},
    "A burst into 50 bystanders": CROWD | {"weapon": "assault-rifle", "yards": 5, "burst": True},
    "A chainsaw at Strength 20d20": CROWD
    | {"weapon": "chainsaw", "yards": 0, "strength": "20d20", "bystanders": []},
    "51 launchers at 51 people": LAUNCHER
    | {"game": "zone", "bonus": 20, "allies": [LAUNCHER] * 50, "bystanders": [{"scars": 2}] * 50},
}
HARDY = [["pick", "target.size", 1], ["pick", "target.wind_pool", 100], ["pick", "skill", "20d20"]]
PICKS = {
    "a blast": [["pick", "bystanders", 50], *HARDY, ["pick", "load", "bb"], ["fire"]],
    "a burst": [
        *(["pick", "bystanders", 50], *HARDY),
        *(["pick", "weapon", "assault-rifle"], ["pick", "burst", True], ["fire"]),
    ],
    "a chainsaw": [*HARDY, ["pick", "weapon", "chainsaw"], ["pick", "strength", "20d20"], ["fire"]],
    "51 launchers": [
        *(["game", "zone"], ["pick", "weapon", "rpg"], ["pick", "bonus", 20]),
        *(["pick", "allies", 50], ["pick", "bystanders", 50], ["fire"]),
    ],
}


def rows():
    cases = [
        (f"{what}: {kind}", {"call": {"type": kind, "request": request}, "messages": []})
        for what, request in REQUESTS.items()
        for kind in ("odds", "roll")
    ]
    cases += [(f"The roller's worst: {what}", {"messages": picks}) for what, picks in PICKS.items()]
    with built() as (folder, _, browser):
        for what, sent in cases:
            player = Player(browser.new_page()).open((folder / "pointman.html").as_uri())
            longest, answered = player.page.evaluate(STALL, sent)
            assert (player.errors, player.region("notice").text_content()) == ([], "")
            told = f"{longest:.0f} ms" + (
                f" (answered in {answered:.0f})" if "call" in sent else ""
            )
            yield what, f"no stall over {GOAL} ms", told, longest <= GOAL
            player.page.close()
