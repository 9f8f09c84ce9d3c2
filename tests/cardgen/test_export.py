import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cardgen.export.folder import MANIFEST, Folder
from tests.support.scripts import ROOT

TEMPLATE = """\
cards:
  default:
    front:
      - {fill: "{{ color or 'red' }}"}
      - {center: [50%, 50%, 25.4], fill: black, if: square}
      - {picture: "{{ art }}"}
      - {text: "{{ text }}", box: [5, 5, 30, 8]}
    back: [{for: i in range(2), fill: "{{ back or 'blue' }}"}]
  coin: {size: 30, shape: round}
  hex: {size: [82.55, 95.25], shape: hexagon}
"""
OUT = Path("out")


@pytest.fixture
def export(cardgen):
    def run(cards, *flags, status=0, more=""):
        Path("template.yaml").write_text(TEMPLATE + more)
        cards = [{"name": card} if isinstance(card, str) else card for card in cards]
        Path("cards.yaml").write_text(json.dumps({"template": "template.yaml", "cards": cards}))
        outcome = cardgen("export", "cards.yaml", "-o", OUT, *flags)
        assert outcome.status == status, outcome.err
        return outcome

    return run


def listing():
    return sorted(
        path.relative_to(OUT).as_posix() for path in OUT.rglob("*") if path.is_file() and path.name != MANIFEST
    )


def index():
    with (OUT / "index.csv").open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))[1:]


def test_png_writes_each_face_once_with_an_index(export):
    export([{"name": "Imp", "count": 3}, "Ogre", {"name": "Skipped", "count": 0}])
    assert listing() == ["backs/back.png", "imp.png", "index.csv", "ogre.png"]
    assert index() == [["Imp", "3", "imp.png", "backs/back.png"], ["Ogre", "1", "ogre.png", "backs/back.png"]]
    image = Image.open(OUT / "imp.png")
    assert (image.size, image.mode, round(image.info["dpi"][0])) == ((744, 1039), "RGB", 300)


def test_dpi_bleed_and_round_cards(export):
    export(["Imp"], "--dpi", 254, "--bleed", "2mm")
    assert Image.open(OUT / "imp.png").getcolors() == [(670 * 920, (255, 0, 0))]
    export([{"name": "Coin", "type": "coin"}])
    coin = Image.open(OUT / "coin.png")
    assert (coin.getpixel((0, 0))[3], coin.getpixel((177, 177))) == (0, (255, 0, 0, 255))


@pytest.mark.parametrize(("shop", "size"), [("gamecrafter", (825, 1125)), ("mpc", (822, 1122))])
def test_a_shop_gets_its_exact_size_laid_out_again_and_not_stretched(export, shop, size):
    assert export([{"name": "Imp", "square": True}], "--to", shop).err == ""
    front, back = Image.open(OUT / "imp.png"), Image.open(OUT / "backs/back.png")
    assert (front.size, back.getcolors()) == (size, [(size[0] * size[1], (0, 0, 255))])
    left, top, right, bottom = front.getchannel("R").point(lambda red: red < 128).getbbox()
    assert (right - left, bottom - top, left + right, top + bottom) == pytest.approx((300, 300, *size), abs=2)


def test_make_playing_cards_gets_other_sizes_upright_as_poker_cards_unless_asked(export):
    cards = [{"name": "Imp", "print": {"size": "mini landscape"}}]
    assert "68 × 44 mm were laid out again as poker" in export(cards, "--to", "mpc").err
    assert Image.open(OUT / "imp.png").size == (822, 1122)
    export(cards, "--to", "mpc", "--size", "bridge")
    assert Image.open(OUT / "imp.png").size == (747, 1122)


def test_each_copy_pairs_every_front_with_its_back(export):
    export([{"name": "Imp", "count": 2}, {"name": "Ogre", "back": "lime"}], "--each-copy", "--dpi", 20)
    names = ["001-imp.png", "002-imp.png", "003-ogre.png"]
    assert listing() == [*names, *(f"backs/{name}" for name in names), "index.csv"]
    assert [Image.open(OUT / "backs" / name).getpixel((9, 9))[1] for name in names] == [0, 0, 255]


def test_any_name_gives_its_own_harmless_file(export):
    names = ["A/B", "A B", "a-b-2", "../../up", "CON", "???", "***", "龍", "x" * 200, "=1+1", ".hidden", "backs/back"]
    export(names, "--dpi", 20)
    assert [row[2].removesuffix(".png") for row in index()] == [
        *("a-b", "a-b-3", "a-b-2", "up", "con-card", "card", "card-2", "龍", "x" * 60, "1-1", "hidden", "backs-back")
    ]
    assert (len(listing()), index()[9][0]) == (len(names) + 2, "'=1+1")


def test_exporting_again_removes_only_our_own_stale_files(export):
    export(["Imp", "Ogre", "Elf"])
    (OUT / "mine.png").write_text("mine")
    (OUT / "elf.png").write_text("retouched")
    export(["Imp", "Ogre"], "--only", "Imp")
    assert "ogre.png" in listing()
    outcome = export(["Imp"])
    assert listing() == ["backs/back.png", "elf.png", "imp.png", "index.csv", "mine.png"]
    assert "Removed 1 stale file" in outcome.out
    assert "elf.png is no longer exported" in outcome.err


def test_a_manifest_cannot_claim_files_outside_the_folder(export):
    export(["Imp"])
    Path("copy.png").write_bytes((OUT / "imp.png").read_bytes())
    manifest = json.loads((OUT / MANIFEST).read_text())
    ours = manifest["exports"]["png"]
    ours["../copy.png"] = ours[str(Path("copy.png").resolve())] = ours["imp.png"]
    (OUT / MANIFEST).write_text(json.dumps(manifest))
    export(["Imp"])
    assert Path("copy.png").exists()


def test_other_peoples_files_and_inputs_are_not_overwritten(export):
    OUT.mkdir()
    Image.new("RGB", (630, 880), "lime").save(OUT / "imp.png")
    before = (OUT / "imp.png").read_bytes()
    assert "did not write this file" in export(["Ogre", "Imp"], status=2).err
    assert "input files" in export([{"name": "Imp", "art": "out/imp.png"}], "--force", status=2).err
    assert (listing(), (OUT / "imp.png").read_bytes()) == (["imp.png"], before)
    export(["Imp"], "--force")
    assert (OUT / "imp.png").read_bytes() != before


def test_errors_stop_the_export_before_anything_is_written(export):
    assert "Imp" in export([{"name": "Imp", "text": "long " * 99}], status=1).err
    assert "is for --to png" in export(["Imp"], "--to", "mpc", "--dpi", 600, status=2).err
    assert "million pixels" in export(["Imp"], "--size", "900x900", status=2).err
    assert not OUT.exists()


def cell(sheet, key, card_id):
    image = Image.open(OUT / sheet[key].rsplit("/", 1)[1])
    assert image.mode == "RGB"
    assert max(image.size) <= 4096
    row, column = divmod(card_id % 100, sheet["NumWidth"])
    across, down = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
    return image.getpixel((int(image.width * across), int(image.height * down)))


def test_every_tabletop_card_points_at_its_own_face_and_back(export):
    cards = [{"name": f"C{n}", "count": 1 + n % 2, "color": f"rgb({n}, 0, 0)"} for n in range(73)]
    cards[72]["back"] = "lime"
    outcome = export(cards, "--to", "tts", "--card-width", 60, "--base-url", "https://example.com/my set")
    [deck] = json.loads((OUT / "cards.json").read_text())["ObjectStates"]
    assert (deck["Name"], len(deck["DeckIDs"]), outcome.err) == ("DeckCustom", 109, "")
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    grids = [(each["NumWidth"], each["NumHeight"], each["UniqueBack"]) for each in deck["CustomDeck"].values()]
    assert grids == [(10, 7, False), (2, 2, True)]
    for card in deck["ContainedObjects"]:
        sheet, number = deck["CustomDeck"][str(card["CardID"] // 100)], int(card["Nickname"][1:])
        assert sheet["BackIsHidden"]
        assert sheet["FaceURL"].startswith("https://example.com/")
        assert cell(sheet, "FaceURL", card["CardID"]) == (number, 0, 0)
        assert cell(sheet, "BackURL", card["CardID"]) == ((0, 255, 0) if number == 72 else (0, 0, 255))


def test_wide_cards_are_split_over_sheets_and_sizes_over_decks(export):
    cards = [*"ABCDE", {"name": "Map", "print": {"size": "tarot landscape"}}]
    assert "this computer only" in export(cards, "--to", "tts", "--card-width", 1100).err
    deck, single = json.loads((OUT / "cards.json").read_text())["ObjectStates"]
    assert (single["Name"], single["SidewaysCard"]) == ("Card", True)
    assert cell(deck["CustomDeck"]["1"], "FaceURL", 104) == (255, 0, 0)
    export([*"ABCDE"], "--to", "tts", "--card-width", 1400)
    assert json.loads((OUT / "cards.json").read_text())["ObjectStates"][0]["DeckIDs"] == [100, 101, 102, 103, 200]
    assert "at most 1466" in export(["A"], "--to", "tts", "--card-width", 2000, status=2).err


@pytest.mark.parametrize("target", ["png", "tts"])
def test_the_same_input_gives_the_same_bytes(export, target):
    export([{"name": "Imp", "text": "Hello"}], "--to", target)
    before = (OUT / MANIFEST).read_bytes()
    export([{"name": "Imp", "text": "Hello"}], "--to", target)
    assert (OUT / MANIFEST).read_bytes() == before


def test_corners_are_transparent_on_request(export):
    export(["Imp"], "--corners", "3mm", "--dpi", 254)
    for name in ("imp.png", "backs/back.png"):
        alpha = Image.open(OUT / name).getchannel("A")
        assert [alpha.getpixel(point) for point in ((7, 7), (622, 872), (10, 10), (0, 30), (315, 0))] == [
            0,
            0,
            255,
            255,
            255,
        ]
    assert "not both" in export(["Imp"], "--corners", 3, "--bleed", 3, status=2).err


@pytest.mark.parametrize(
    ("kind", "size", "product", "pixels"),
    [
        ("", "standard", "Poker", (825, 1125)),
        ("", "bridge landscape", "Bridge", (750, 1125)),
        ("", "tarot", "Tarot", (900, 1500)),
        ("", "mini", "Mini", (600, 825)),
        ("", "square", "Euro Square", (900, 900)),
        ("", "jumbo", "Jumbo", (1125, 1725)),
        ("", "30x45", "Micro", (450, 600)),
        ("", "44x89", "Domino", (600, 1125)),
        ("", "2x3.5in", "Business", (675, 1125)),
        ("", "63", "Small Square", (825, 825)),
        ("", "2x2in", "Small Square", (825, 825)),
        ("", "90", "Square", (1125, 1125)),
        ("coin", None, "Circle", (1125, 1125)),
        ("hex", None, "Hex", (1200, 1050)),
        ("hex", "95x82", "Hex", (1200, 1050)),
    ],
)
def test_the_game_crafter_gets_only_sizes_that_it_sells(export, kind, size, product, pixels):
    outcome = export([{"name": "Imp", "type": kind}], "--to", "gamecrafter", *(["--size", size] if size else []))
    assert Image.open(OUT / "imp.png").size == Image.open(OUT / "backs/back.png").size == pixels
    assert f"a {product} Deck" in outcome.out and "{} × {} pixels".format(*pixels) in outcome.out
    assert ("laid out again" in outcome.err) == (product in ("Mini", "Circle") or size == "2x2in")


def saved_objects():
    return json.loads((OUT / "cards.json").read_text())["ObjectStates"]


def test_tabletop_cards_keep_their_shape_and_get_plain_tooltips(export):
    text = "**Guard.** [color:red]2*[/color] [b][icon:gem]"
    cards = [
        {"name": "Imp [i]", "text": "Hit"},
        {"name": "Coin", "type": "coin"},
        {"name": "Hex", "type": "hex", "text": text},
    ]
    export(cards, "--to", "tts", "--card-width", 100, "--draft")
    imp, coin, hexagon = saved_objects()
    sheets = [sheet for card in (imp, coin, hexagon) for sheet in card["CustomDeck"].values()]
    assert [sheet["Type"] for sheet in sheets] == [0, 4, 3]
    assert (imp["Nickname"], hexagon["Description"]) == ("Imp (i)", "Guard. 2* (b)(gem)")
    flat_side_up = Image.open(OUT / sheets[2]["BackURL"].rsplit("/", 1)[1])
    assert (flat_side_up.size, flat_side_up.getpixel((0, 0)), hexagon["SidewaysCard"]) == ((100, 87), (0, 0, 255), True)
    thumbnail = Image.open(OUT / "cards.png")
    assert (thumbnail.size, thumbnail.getpixel((128, 128))) == ((256, 256), (255, 0, 0, 255))


def test_tabletop_tokens_and_boards_are_in_scale_with_the_cards(export):
    more = """\
tokens:
  gold: {size: 22.225, shape: round, count: 5, front: [{fill: yellow}], back: [{fill: black}]}
  wall: {size: [44.45, 38.5], shape: hexagon, front: [{fill: gray}]}
mats: {field: {size: [177.8, 88.9], draw: [{fill: lime}]}}
"""
    assert "7 other pieces" in export(["Imp"], "--to", "tts", "--card-width", 50, more=more).out
    card, gold, bag, wall, field = saved_objects()
    assert (bag["Name"], len(bag["ContainedObjects"]), field["Locked"], wall["Locked"]) == ("Bag", 4, True, False)
    assert (gold["Nickname"], gold["CustomImage"]) == ("Gold", bag["ContainedObjects"][0]["CustomImage"])
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in (gold, wall, field)] == [2, 1, 0]
    # A tile at scale 1 is 2 units across, and a poker card 3.06 units high.
    in_cards = [tile["Transform"][axis] * 2 / 3.06 for tile in (gold, field) for axis in ("scaleX", "scaleZ")]
    assert in_cards == pytest.approx([0.25, 0.25, 2, 1], abs=0.001)
    urls = [gold["CustomImage"]["ImageURL"], gold["CustomImage"]["ImageSecondaryURL"], field["CustomImage"]["ImageURL"]]
    colors = [Image.open(OUT / url.rsplit("/", 1)[1]).getpixel((9, 9)) for url in urls]
    assert colors == [(255, 255, 0), (0, 0, 0), (0, 255, 0)]
    left_edge = field["Transform"]["posX"] - field["Transform"]["scaleX"]
    assert card["Transform"]["posX"] < wall["Transform"]["posX"] < left_edge - wall["Transform"]["scaleX"]
    export(["Imp"], "--to", "tts", "--card-width", 50, "--cards-only", more=more)
    assert len(saved_objects()) == 1


def test_a_retouched_picture_is_kept_unless_forced(export):
    export(["Imp", "Ogre"], "--dpi", 20)
    (OUT / "imp.png").write_text("retouched")
    for dpi in (30, 40):
        assert "imp.png was edited" in export(["Imp", "Ogre"], "--dpi", dpi).err
        assert ((OUT / "imp.png").read_text(), round(Image.open(OUT / "ogre.png").info["dpi"][0])) == ("retouched", dpi)
    assert export(["Imp", "Ogre"], "--dpi", 20, "--force").err == ""
    assert Image.open(OUT / "imp.png").size == (50, 69)


def test_an_edited_saved_object_keeps_the_pictures_that_it_names(export):
    export(["Imp"], "--to", "tts", "--card-width", 50)
    (OUT / "cards.json").write_text(json.dumps({"ObjectStates": saved_objects()}))
    export(["Imp"], "--to", "tts", "--card-width", 60)
    assert cell(saved_objects()[0]["CustomDeck"]["1"], "FaceURL", 100) == (255, 0, 0)


def test_a_run_cut_short_leaves_no_file_looking_edited(tmp_path, monkeypatch):
    def write(data):
        return Folder(tmp_path, "png", []).write(iter([("a.png", data), ("b.png", data)]))

    def dies_at_b(path, target, replace=Path.replace):
        if target.name == "b.png":
            raise KeyboardInterrupt
        return replace(path, target)

    write(b"first")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", dies_at_b)
        write(b"second")
    assert [(tmp_path / name).read_bytes() for name in ("a.png", "b.png")] == [b"second", b"first"]
    assert write(b"third") == (2, 0, [], [])


def test_the_next_run_clears_a_killed_runs_folder_and_no_other(export):
    OUT.mkdir()
    waits = "from cardgen.export.scratch import *\nwith scratch_folder(Path('out')) as f: print(f.name); input()"
    command, environment = [sys.executable, "-u", "-c", waits], os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as live:
        its = live.stdout.readline().strip()
        for name, file, is_old in [("old_lock", "0", True), ("new_lock", "0", False), ("settings", "mine.txt", True)]:
            (OUT / f".cardgen-{name}").mkdir()
            (OUT / f".cardgen-{name}" / file).touch()
            if is_old:
                os.utime(OUT / f".cardgen-{name}", (1e9, 1e9))
        export(["Imp"], "--dpi", 20)
        others = {MANIFEST, ".cardgen-new_lock", ".cardgen-settings"}
        assert {path.name for path in OUT.glob(".*")} == others | {its}
        live.kill()
    export(["Imp"], "--dpi", 20)
    assert {path.name for path in OUT.glob(".*")} == others


@pytest.mark.parametrize(
    "box",
    [
        "{for: i in range(200), fill: {radial: ['#ff000010', '#0000ff10']}}",
        "{for: i in range(1100), fill: '#ff000010'}",
        "{for: i in range(1100), line: [[0, 0], [63, 88]], stroke_width: 90}",
    ],
)
def test_a_card_too_slow_to_paint_is_refused_by_name(export, box):
    outcome = export(["Imp", {"name": "Fog", "type": "fog"}], more=f"  fog: {{front: [{box}]}}", status=2)
    assert "Fog" in outcome.err and "the limit is 1,000" in outcome.err


def test_cards_with_no_name_or_the_same_name_get_their_own_files(cardgen):
    Path("cards.csv").write_text(
        f"name,text\nGold,a\nGold,b\ngold,c\n,d\n,e\nGold 2,f\n{'𠮷' * 70},g\n", encoding="utf-8"
    )
    Path("t.yaml").write_text("cards: {default: {front: [{text: '{{ text }}', inset: 5, size: 40}]}}")
    outcome = cardgen("export", "cards.csv", "--template", "t.yaml", "--dpi", 20, "-o", OUT)
    assert outcome.status == 0, outcome.err
    assert len({(OUT / row[2]).read_bytes() for row in index()}) == 7
    assert max(len(row[2].encode()) for row in index()) <= 210


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux allows all these names.")
def test_odd_paths_work_or_get_one_line(cardgen):
    not_utf8 = os.fsdecode(b"caf\xe9")
    Path(f"{not_utf8}.csv").write_text("name\nImp\n")
    Path("loop").symlink_to("loop")
    assert cardgen("sheets", f"{not_utf8}.csv", "--cutter", "silhouette").status == 0
    for folder, words in [("loop", "leads nowhere"), ("x" * 300, "too long"), (not_utf8, "not UTF-8")]:
        outcome = cardgen("export", f"{not_utf8}.csv", "--to", "tts", "-o", folder)
        assert (outcome.status, outcome.err.count("\n")) == (2, 1) and words in outcome.err


def test_the_shapes_of_an_svg_count_towards_the_limit_on_painting(export):
    layers = '<rect width="9" height="9" fill="#00f" fill-opacity="0.1"/>' * 600
    Path("fog.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{layers}</svg>')
    more = "  fog: {front: [{for: i in range(layers), picture: fog.svg}]}"
    export([{"name": "Fog", "type": "fog", "layers": 1}], "--dpi", 20, more=more)
    assert "too slow" in export([{"name": "Fog", "type": "fog", "layers": 2}], more=more, status=2).err
