"""The least that ReportLab can do for cards.yaml: no checks, no fitting, no cut marks, and no embedded font."""

from pathlib import Path

import yaml
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen import canvas

rl_config.useA85 = 0  # Pictures go in as they are, which is both faster and smaller.

cards = yaml.load(Path("cards.yaml").read_bytes(), yaml.CSafeLoader)["cards"]
page = canvas.Canvas("out.pdf")
corners = [((10.5 + 63 * column) * mm, (16.5 + 88 * row) * mm) for row in (2, 1, 0) for column in range(3)]
for start in range(0, len(cards), len(corners)):
    for card, (left, bottom) in zip(cards[start : start + len(corners)], corners, strict=False):
        page.rect(left, bottom, 63 * mm, 88 * mm)
        page.drawImage(card["art"], left + 4 * mm, bottom + 41 * mm, 55 * mm, 35 * mm)
        words = page.beginText(left + 4 * mm, bottom + 80 * mm)
        words.setFont("Helvetica-Bold", 12)
        words.textOut(f"{card['name']} ({card['cost']})")
        words.setFont("Helvetica", 9)
        words.moveCursor(0, 44 * mm)
        for line in (card["type"], *simpleSplit(card["text"], "Helvetica", 9, 55 * mm)):
            words.textLine(line)
        page.drawText(words)
    page.showPage()
page.save()
