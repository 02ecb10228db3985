"""Mends two kinds of request on which aiohttp fails before any handler is called."""

from typing import Any

from aiohttp import hdrs, web
from aiohttp.http import RawRequestMessage
from multidict import CIMultiDictProxy


def mend_requests(server: web.Server) -> None:
    make_request = server.request_factory

    def make_mended(message: RawRequestMessage, *rest: Any) -> web.BaseRequest:  # noqa: ANN401
        return make_request(_mended(message), *rest)

    server.request_factory = make_mended


def _mended(message: RawRequestMessage) -> RawRequestMessage:
    # A target such as http://xn--a has a host that can't be decoded. Only its path matters here.
    if message.url.absolute:
        message = message._replace(url=message.url.relative())
    # An unknown expectation is quoted back, which fails on stray bytes. It may be ignored instead.
    if message.headers.get(hdrs.EXPECT, "100-continue").lower() != "100-continue":
        headers = message.headers.copy()
        del headers[hdrs.EXPECT]
        message = message._replace(headers=CIMultiDictProxy(headers))
    return message
