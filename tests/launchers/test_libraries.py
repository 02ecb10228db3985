"""When scripts/play.py installs, with the real pip, and what it says when it can't."""

import errno
import os
import runpy
import sys

import pytest

from scripts.installer import causes
from tests.launchers.stand_ins import ROOT, need


@pytest.fixture
def play(run):
    return lambda folder, *flags, **more: run(
        sys.executable, folder / "scripts" / "play.py", *flags, **more
    )


def test_a_failed_update_goes_on_with_what_there_is_and_a_lost_file_is_fetched_again(
    play, folder, site
):
    play(folder)
    need(folder, "pips>=2")
    site.files["/simple/pips/"] = 403
    said = play(folder)
    assert causes.REFUSED in said and "with pips 1.0" in said

    [old] = folder.glob(".runtime/*/*/pips.py")
    old.unlink()
    os.utime(old.parent, (0, 0))
    assert "Playing" not in play(folder, status=1)
    site.offer_pips("2.0")
    assert "with pips 2.0" in play(folder) and not old.parent.exists()


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda site: site.go_offline(), causes.OFFLINE),
        (lambda site: site.files.update({"/simple/pips/": b"Sign in"}), causes.REFUSED),
        (lambda site: site.files.update({"/pips-1.0-py3-none-any.whl": b"?"}), causes.DAMAGED),
        (lambda site: site.offer_pips(tag="cp27-none-win32"), "pips is not made for this"),
        (lambda site: site.offer_pips(code="raise OSError('No DLL')"), "OSError: No DLL"),
    ],
    ids=["offline", "sign-in page", "damaged", "no wheel", "won't load"],
)
def test_a_failure_names_its_cause_and_leaves_nothing_half_done(play, folder, site, mishap, cause):
    mishap(site)
    said = play(folder, status=1)
    assert cause in said and ("internet" in said) == (cause == causes.OFFLINE)
    assert not list(folder.glob(".runtime/*/*"))


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), causes.DISK_FULL),
        (OSError(errno.EROFS, "Read-only file system"), causes.NOT_WRITABLE),
        ("[WinError 5] Acceso denegado", causes.NOT_WRITABLE),
        ("HINT: this system does not have Windows Long Path support", causes.PATH_TOO_LONG),
        ("SSLError(SSLCertVerificationError(1))\nNo matching distribution", causes.NOT_TRUSTED),
        ("ProxyError('Cannot connect to proxy.', NewConnectionError())", causes.NO_PROXY),
        ("Looking\nERROR: Something new\nCleaning up", "the reason given:\nSomething new"),
        ("ERROR: Exception:\n  File\nKeyError: 'x'\nCleaning up", "the reason given:\n'x'"),
    ],
)
def test_other_failures_are_known_by_their_words(report, cause):
    assert cause in str(causes.explain(str(report)))


def test_an_old_python_is_sent_to_the_launchers(monkeypatch):
    with monkeypatch.context() as old, pytest.raises(SystemExit, match=r"Python 3\.9\.\nPlay\.bat"):
        old.setattr(sys, "version_info", (3, 9, 6))
        runpy.run_path(str(ROOT / "scripts" / "installer" / "__init__.py"))
