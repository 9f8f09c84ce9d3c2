import csv
import json
from pathlib import Path

import pytest
from PIL import Image

from cardgen.export.folder import MANIFEST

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
"""
OUT = Path("out")


@pytest.fixture
def export(cardgen):
    def run(cards, *flags, status=0):
        Path("template.yaml").write_text(TEMPLATE)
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


def test_a_shop_gets_other_sizes_upright_as_poker_cards_unless_asked(export):
    cards = [{"name": "Imp", "print": {"size": "mini landscape"}}]
    assert "68 × 44 mm were laid out again as poker" in export(cards, "--to", "gamecrafter").err
    assert Image.open(OUT / "imp.png").size == (825, 1125)
    export(cards, "--to", "gamecrafter", "--size", "bridge")
    assert Image.open(OUT / "imp.png").size == (750, 1125)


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
