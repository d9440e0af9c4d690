import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import rules
from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.errors import RuleError
from rules.fields import keys
from rules.model import check
from rules.recording import Record
from rules.shotgun.character import ShotgunCharacter
from rules.telling import as_markdown
from tests.web.user import parsed
from web.ui.forms import Form, edited, form
from web.ui.results import result_html

ROOT = Path(__file__).parents[3]
PACK = builtin_pack("shotgun")


def report_of(text, **extras):
    record = Record(Seeded(1))
    record.say("deck.dealt", text, **extras)
    record.sum_up("deal", "Dealt.")
    return record.close()


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("+ Doc", r"\+ Doc"),
        ("- Doc", r"\- Doc"),
        ("* Doc", r"\* Doc"),
        ("12. Doc", r"12\. Doc"),
        ("1) Doc", r"1\) Doc"),
        ("    # Doc\n> x", r"\# Doc \> x"),
        ("3d6 + 1.5", "3d6 + 1.5"),
    ],
)
def test_no_name_starts_anything_in_markdown(name, written):
    assert as_markdown(report_of(name)) == f"- **Dealt.**\n  - {written}"


def test_cards_are_drawn_as_cards():
    queen = {"name": "Queen of hearts", "rank": "Q", "suit": "♥", "red": True}
    joker = {"name": "Black joker", "rank": "Joker", "suit": "", "red": False}
    html = parsed(result_html(report_of("Doc draws.", cards=[queen, joker])))
    drawn = [
        (one["aria-label"], one["class"].split()[1]) for one in html.all("span", "playing-card")
    ]
    assert drawn == [("Queen of hearts", "red"), ("Black joker", "black")]


def controls(html):
    return {one.label: one for one in parsed(html).all() if "data-do" in one}


def test_a_form_follows_its_model_and_edits_through_its_own_messages():
    data = check(ShotgunCharacter, {"name": "<Doc>"}).model_dump()

    def use(label, *value):
        control = controls(form(ShotgunCharacter, data, ["edit"], PACK))[label]
        data.update(edited(ShotgunCharacter, data, PACK, *control.message[1:], *value))
        return controls(form(ShotgunCharacter, data, ["edit"], PACK))

    assert "Choke" in use("Add one to Weapons")
    assert "Choke" not in use("Weapon", "knife")
    assert use("Skill", " D10 ")["Name"].value == "<Doc>"
    [carried] = check(ShotgunCharacter, data).weapons
    assert (carried.weapon, carried.skill) == ("knife", "1d10")
    assert "Weapon" not in use("Take away number 1 of Weapons")
    with pytest.raises(RuleError, match="no such key"):
        edited(ShotgunCharacter, data, PACK, "mood", "set", 1)


def test_a_refused_value_is_shown_with_its_reason_even_if_it_was_folded():
    refused = Form(["edit"], PACK, refused={"size": "must be a number"})
    html = parsed(refused.group(keys(ShotgunCharacter), {"name": "Doc", "size": "huge"}))
    [field] = [one for one in html.all("input") if "aria-invalid" in one]
    assert (field.value, field.closest("details")) == ("huge", None)
    assert "Not used: must be a number" in html.text


def test_no_module_of_the_widget_imports_itself_by_way_of_others():
    imports = {}
    for path in [*(ROOT / "web/widget").rglob("*.py"), *(ROOT / "web/ui").rglob("*.py")]:
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        tops = [
            one
            for one in ast.parse(path.read_text("utf-8")).body
            if isinstance(one, ast.ImportFrom)
        ]
        imports[name] = {
            f"{one.module}{end}" for one in tops for end in ["", *(f".{n.name}" for n in one.names)]
        }
    assert "web.widget.app" in TopologicalSorter(imports).static_order()


def test_the_outcome_names_a_bystander_who_falls_and_leaves_the_rest_to_the_rows():
    people = [{"name": "Kate"}, {"name": "Doc", "wind": 1}]
    request = {
        "game": "shotgun",
        "weapon": "20-gauge",
        "yards": 45,
        "skill": "1d8",
        "modifier": -50,
    }
    strays = [1] + [6] * 7 + [1] + [6] * 6
    report = rules.roll(request | {"bystanders": people, "dice": [2, *strays, 1, 1, 1, 1, 1, 1]})
    assert "Kate" in report["headline"]
    outcome = parsed(result_html(report)).all(css_class="outcome")[0].text
    assert outcome.startswith("Miss. Doc caught 1")
    assert "Kate" not in outcome
