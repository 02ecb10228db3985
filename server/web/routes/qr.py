"""The QR code: dark on white, with the four-module margin that scanners need."""

from functools import lru_cache
from io import BytesIO


@lru_cache(maxsize=256)
def qr_png(url: str) -> bytes:
    import qrcode  # Importing it, and Pillow with it, would slow every start.

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, box_size=16, border=4)
    code.add_data(url)
    png = BytesIO()
    code.make_image().save(png)
    return png.getvalue()
