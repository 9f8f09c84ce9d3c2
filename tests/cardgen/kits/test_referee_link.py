"""`kit --referee-url`, read back by OpenCV's QR decoder from the rendered page."""

import cv2
import numpy as np
import pytest

from referee.games import game_names

ADDRESS = "https://example.org/ann/my_game/?table=1&seat=*2*"


def scanned(pdf):
    picture = np.asarray(pdf.image(len(pdf) - 1, per_mm=8).convert("L"))
    return cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]


@pytest.mark.parametrize("game", game_names())
def test_the_summary_gains_a_code_and_loses_nothing(cardgen, game):
    plain = cardgen("kit", game, "--part", "summary", "-o", "out.pdf").pdf
    pdf = cardgen("kit", game, "--part", "summary", "-o", "out.pdf", "--referee-url", ADDRESS).pdf
    assert len(pdf) == 1 and scanned(pdf) == ADDRESS and ADDRESS in pdf.text()
    assert set(plain.text().split()) < set(pdf.text().split())


@pytest.mark.parametrize("address", ["https://example.org/żółw/", "https://example.org/".ljust(200, "x")])
def test_a_kit_with_no_summary_gets_a_page_and_the_ink_saver_leaves_the_code_black(build, address):
    pdf = build("--referee-url", address, "--ink-saver", command="kit").pdf
    assert len(pdf) == 2 and scanned(pdf) == address
    assert pdf.image(1).convert("L").histogram()[0] > 1000


@pytest.mark.parametrize(
    "address", ["", "example.org", "ftp://example.org", "https://a b", "https://[", "http://" + "x" * 200]
)
def test_an_address_that_no_phone_could_open_is_refused(build, address):
    outcome = build("--referee-url", address, command="kit")
    assert outcome.status == 2 and "--referee-url" in outcome.err
