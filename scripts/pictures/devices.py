"""Drawing the two screens as a TV and a phone."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

Box = tuple[int, int, int, int]

SIZE = (1120, 560)
_TV = (34, 34, 834, 484)
_PHONE = (874, 54, 1086, 513)
_PHONE_CORNER = 20
_BACKGROUND = "#ece7dd"
_CASE = "#16181c"
_RIM = "#4a4f58"
_FINGER_RADIUS = 19
# Pillow's shapes have jagged edges, so they are drawn larger and scaled down.
_ZOOM = 4


class Finger(NamedTuple):
    """Where the phone is touched, as shares of its width and height, and how firmly, up to 1."""

    x: float
    y: float
    pressure: float


class Frame:
    def __init__(self) -> None:
        self._cases = _draw_cases()
        self._tv_mask, self._phone_mask = _mask(_TV, 2), _mask(_PHONE, _PHONE_CORNER)

    def around(self, tv: Image.Image, phone: Image.Image, finger: Finger | None) -> Image.Image:
        picture = self._cases.copy()
        if finger:
            phone = _touched(phone, finger)
        for screen, box, mask in ((tv, _TV, self._tv_mask), (phone, _PHONE, self._phone_mask)):
            picture.paste(screen.resize(mask.size, Image.Resampling.LANCZOS), box, mask)
        return picture


def _zoomed(box: Box, margin: int = 0) -> list[int]:
    left, top, right, bottom = box
    return [edge * _ZOOM for edge in (left - margin, top - margin, right + margin, bottom + margin)]


def _mask(box: Box, corner: int) -> Image.Image:
    left, top, right, bottom = _zoomed(box)
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), corner * _ZOOM, fill=255)
    return mask.reduce(_ZOOM)


def _draw_cases() -> Image.Image:
    middle, foot = (_TV[0] + _TV[2]) // 2, _TV[3]
    parts = [
        (_zoomed((middle - 36, foot, middle + 36, foot + 36)), 0),
        (_zoomed((middle - 140, foot + 31, middle + 140, foot + 40)), 4),
        (_zoomed(_TV, 10), 10),
        (_zoomed(_PHONE, 8), _PHONE_CORNER + 8),
    ]
    size = (SIZE[0] * _ZOOM, SIZE[1] * _ZOOM)
    picture, shadow = Image.new("RGB", size, _BACKGROUND), Image.new("L", size)
    for box, corner in parts:
        ImageDraw.Draw(shadow).rounded_rectangle(box, corner * _ZOOM, fill=80)
    picture.paste("black", (0, 6 * _ZOOM), shadow.filter(ImageFilter.GaussianBlur(8 * _ZOOM)))
    for box, corner in parts:
        ImageDraw.Draw(picture).rounded_rectangle(box, corner * _ZOOM, _CASE, _RIM, _ZOOM)
    return picture.reduce(_ZOOM)


def _touched(phone: Image.Image, finger: Finger) -> Image.Image:
    touched = phone.convert("RGB")
    scale = phone.width / (_PHONE[2] - _PHONE[0])
    ImageDraw.Draw(touched, "RGBA").circle(
        (finger.x * phone.width, finger.y * phone.height),
        _FINGER_RADIUS * scale * (1.5 - finger.pressure / 2),
        fill=(40, 44, 52, round(120 * finger.pressure)),
        outline=(255, 255, 255, round(255 * finger.pressure)),
        width=round(2 * scale),
    )
    return touched
