"""Cards found in a photo. This file needs nothing extra; the others need the extra `photos`."""

from importlib.util import find_spec

from referee.cards.problems import InputError

MAX_PHOTO_BYTES = 25_000_000
MAX_PHOTOS = 20
"""That are confirmed together."""


def is_installed() -> bool:
    return all(find_spec(module) for module in ("cv2", "pi_heif"))


def check_installed() -> None:
    if not is_installed():
        raise InputError("Reading photos needs OpenCV. In this project's folder, run: pip install '.[photos]'")
