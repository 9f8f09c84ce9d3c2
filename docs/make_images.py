"""Remakes the pictures in docs/images from what cardgen prints and the companion shows: python -m docs.make_images"""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import referee
from tests.support.companion import GAMES, PHONE, bot_game, served

IMAGES = Path(__file__).parent / "images"
PER_MM = 8  # Twice the final resolution, so that turned edges come out smooth.
TABLE = "#f3efe7"
HAND = ["Boar", "Sphinx", "Odysseus", "Demeter", "Athena", "Poseidon"]
MOVES_SHOWN = {"panomachea": 8, "pixel-tactics": 30, "from-nothing": 36, "tsf": 75}


def cardgen(*arguments: str) -> None:
    command = [sys.executable, "-c", "from cardgen.cli import main; main()", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def printed(*arguments: str) -> list[Image.Image]:
    """The pages that a cardgen command writes."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "out.pdf")
        cardgen(*arguments, "-o", str(file))
        pages = pdfium.PdfDocument(file.read_bytes())
        return [page.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGBA") for page in pages]


def card(game: str, name: str) -> Image.Image:
    """A card as it is exported, with its corners rounded."""
    with tempfile.TemporaryDirectory() as folder:
        cardgen("export", game, "--only", name, "--dpi", str(round(PER_MM * 25.4)), "-o", folder)
        face = Image.open(next(file for file in Path(folder).rglob("*.png") if "back" not in file.stem)).convert("RGBA")
    mask = Image.new("L", face.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *face.size), 3 * PER_MM, fill=255)
    face.putalpha(mask)
    return face


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, angle: float = 0, scale: float = 1) -> None:
    """Puts a piece down, with a shadow, by its centre in millimetres."""
    piece = piece.resize((round(piece.width * scale), round(piece.height * scale)), Image.Resampling.LANCZOS)
    piece = piece.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    corner = (round(x * PER_MM - piece.width / 2), round(y * PER_MM - piece.height / 2))
    shadow = Image.new("L", table.size)
    shadow.paste(piece.getchannel("A").point(lambda alpha: alpha * 0.45), (corner[0], corner[1] + PER_MM // 2))
    table.paste("#2b2118", mask=shadow.filter(ImageFilter.GaussianBlur(PER_MM * 0.8)))
    table.paste(piece, corner, piece)


def fan(table: Image.Image, cards: list[Image.Image], x: float, y: float, step: float) -> None:
    for index, face in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        lay(table, face, x + offset * step, y + offset**2 * step / 26, offset * 4.4)


def save(table: Image.Image, name: str) -> None:
    small = table.resize((table.width // 2, table.height // 2), Image.Resampling.LANCZOS)
    small.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width * PER_MM, height * PER_MM), TABLE)


def phones() -> Image.Image:
    """Each game part-way through, by turns light and dark."""
    table = Image.new("RGB", (4 * 760 + 40, 1560), TABLE)
    mask = Image.new("L", (720, 1480))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 36, fill=255)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        (folder := Path(scratch, "games")).mkdir()
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(**PHONE, device_scale_factor=2)
        with served(folder) as link:
            for index, (name, moves) in enumerate(MOVES_SHOWN.items()):
                decks = GAMES[name].get("decks")
                _, rules, playout = bot_game(name, 1, decks=decks, most_moves=moves)
                record = referee.Record.create(folder / f"{name}.game", name, rules.players, decks=decks)
                for move in playout.seen_moves:
                    record.play(rules.grammar.write(move))
                page.emulate_media(color_scheme="dark" if index % 2 else "light")
                while not (page.goto(f"{link}games/{name}.game") and page.locator("[data-face*=webp]").count()):
                    page.wait_for_timeout(500)
                page.wait_for_timeout(1000)
                screen = Image.open(io.BytesIO(page.screenshot())).convert("RGBA")
                screen.putalpha(mask)
                lay(table, screen, (400 + index * 760) / PER_MM, 780 / PER_MM)
    return table


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    table = blank(350, 214)
    fan(table, [card("panomachea", name) for name in HAND], 175, 51, 49)
    for index, name in enumerate(["Medusa", "Deception", "Ouranos", "Zephyr", "Ariadne"]):
        lay(table, card("panomachea", name), 41 + index * 67, 164)
    save(table, "panomachea.png")

    table = blank(350, 196)
    lay(table, printed("kit", "tsf", "--part", "board", "--paper", "poster")[0], 270, 98, scale=0.405)
    for index, name in enumerate(["Marshal", "Catapult", "Firepot", "Huntress", "Wyvern", "Entangle"]):
        lay(table, card("tsf", name), 36 + index % 3 * 60, 53 + index // 3 * 90, scale=0.9)
    save(table, "tsf.png")

    phones().reduce(2).save(IMAGES / "companion.png", optimize=True)


if __name__ == "__main__":
    main()
