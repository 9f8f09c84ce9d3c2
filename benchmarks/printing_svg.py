"""Compares SVG files as cardgen prints them with the same files in Chromium.

    python benchmarks/printing_svg.py [--sample 100] [--keep FOLDER] FOLDER ...

Each file goes into a PDF, which PDFium renders. Both pictures are 512 pixels on their longer side, and are halved
before they are compared, since no two renderers soften an edge alike. Needs Playwright, and Chromium on PATH.
"""

import argparse
import base64
import io
import random
import shutil
import statistics
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageStat

from cardgen.drawing.colors import Color
from cardgen.drawing.marks import Figure, Shape
from cardgen.drawing.paths import rectangle
from cardgen.drawing.pictures import open_picture
from cardgen.drawing.pictures.picture import Look
from cardgen.drawing.units import PT, BadValue, Box
from cardgen.sheets.pdf import Pdf
from referee.cards.problems import InputError

PIXELS, MM_PER_PIXEL = 512, 0.1
GROUND = Color(0.6, 0.8, 1)  # Shows both white and black shapes.
WRONG = 64  # Of 255, in any channel.
DRAW = """async ([source, width, height, ground]) => {
    const image = Object.assign(new Image(), {src: source});
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {width, height}), pen = canvas.getContext("2d");
    pen.fillStyle = ground;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL();
}"""


def printed(path: Path) -> tuple[Image.Image, bool]:
    """The picture, and whether it stayed vector."""
    picture = open_picture(path)
    scale = PIXELS / max(picture.width, picture.height)
    size = [max(2, round(side * scale)) for side in (picture.width, picture.height)]
    box = Box(0, 0, size[0] * MM_PER_PIXEL, size[1] * MM_PER_PIXEL)
    pdf, mark = Pdf(""), picture.mark(box.grown(-0.002), Look())  # PDFium rounds an image's place outwards.
    pdf.add_page((box.w, box.h), [Shape(rectangle(box), GROUND), mark])
    image = pypdfium2.PdfDocument(pdf.data())[0].render(scale=PT / MM_PER_PIXEL * 0.99999).to_pil()
    return image.convert("RGB"), isinstance(mark.art, Figure)


def in_browser(page, path: Path, size: tuple[int, int]) -> Image.Image:
    """As an image, which loads nothing else."""
    source = f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"
    png = page.evaluate(DRAW, [source, *size, GROUND.hex()]).partition(",")[2]
    return Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")


def difference(ours: Image.Image, theirs: Image.Image) -> tuple[float, float]:
    """The mean difference out of 255, and the share of pixels that are plainly wrong."""
    change = ImageChops.difference(ours.reduce(2), theirs.reduce(2))
    red, green, blue = change.split()
    counts = ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()
    return statistics.mean(ImageStat.Stat(change).mean), sum(counts[WRONG:]) / sum(counts)


def compare(page, files: list[Path], keep: Path | None) -> str:
    from playwright.sync_api import Error

    results, vectors, refused = [], 0, 0
    for path in files:
        try:
            ours, is_vector = printed(path)
            theirs = in_browser(page, path, ours.size)
        except (BadValue, InputError, Error) as error:
            refused += 1
            print(f"  refused {path}: {str(error).splitlines()[0]}")
            continue
        results.append(difference(ours, theirs))
        vectors += is_vector
        if results[-1][1] > 0.01:
            print(f"  {results[-1][1]:.1%} wrong, {'vector' if is_vector else 'pixels'}: {path}")
            if keep:
                pair = Image.new("RGB", (2 * ours.width, ours.height))
                pair.paste(ours)
                pair.paste(theirs, (ours.width, 0))
                pair.save(keep / f"{path.parent.name}-{path.stem}.png")
    means, close = [mean for mean, _ in results], sum(wrong <= 0.01 for _, wrong in results)
    return f"{len(files)} | {refused} | {vectors} | {statistics.median(means):.2f} | {max(means):.1f} | {close}"


def main() -> None:
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    parser.add_argument("--sample", type=int, default=100, help="files to take from each folder, at random")
    parser.add_argument("--keep", type=Path, help="a folder for the pairs of pictures that differ")
    arguments, rows = parser.parse_args(), []
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        for folder in arguments.folders:
            files = sorted(folder.rglob("*.svg"))
            files = sorted(random.Random(1).sample(files, min(len(files), arguments.sample)))
            rows.append(f"| {folder.name} | {compare(page, files, arguments.keep)} |")
    print("| Folder | Files | Refused | Vector | Median difference | Largest | With under 1% of pixels wrong |")
    print("|---" * 7 + "|", *rows, sep="\n")


if __name__ == "__main__":
    main()
