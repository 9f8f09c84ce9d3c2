"""The benchmark's cards in protograf 0.6, which measures in centimetres."""

import protograf as pg


def words(source, top, points, **more):
    return pg.text(text=pg.T(source), x=0.4, y=top, font_size=points, align="left", **more)


pg.Create(filename="out.pdf", paper="A4", margin=0.9)
pg.Data(filename="cards.csv")
pg.Deck(width=6.3, height=8.8)
picture = pg.image(pg.T("{{art}}"), x=0.4, y=1.2, width=5.5, height=3.5)
# It cannot shrink text, so the size is one at which the longest text fits.
rules = words("{{text}}", 5.4, 7, width=5.5, height=3.1, wrap=True)
pg.Card("all", words("{{name}} ({{cost}})", 0.8, 12), picture, words("{{type}}", 5.2, 9), rules)
pg.Save()
