"""A real nginx on a loopback port, serving one of the files in docs/deploy."""

import signal
import ssl
import subprocess

from scripts import cluster

from .chromium import HOST
from .programs import require
from .server import free_port

_SITES_OWN_RULE = r"location ~* \.(js|css|png)$ { return 404; }"


def require_nginx():
    require("nginx", "/usr/sbin/nginx")


class Nginx:
    def __init__(self, folder, site, port):
        require_nginx()
        (folder / "nginx").mkdir()
        self._program = cluster.nginx(folder / "nginx", site, port)
        self.port = port

    def __enter__(self):
        self._program.start()
        return self

    def __exit__(self, *_):
        self._program.stop()

    def reload(self, site):
        (self._program.folder / "site.conf").write_text(site)
        self._program.process.send_signal(signal.SIGHUP)


def https_site(folder, server, *, sub_path):
    """The documented site on odd ports. Gives its text, its two ports, and a client's TLS."""
    port, plain_port = free_port(), free_port()
    site = cluster.documented(
        "nginx-one-server.conf",
        {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen 80": f"listen 127.0.0.1:{plain_port}",
            "/etc/letsencrypt/live/dominoes.example.org": str(folder),
            ":8001": f":{server.port}",
        },
    )
    if sub_path:
        locations = cluster.documented("nginx-sub-path.conf", {":8001": f":{server.port}"})
        site = site[: site.index("location / ")] + locations + _SITES_OWN_RULE + "}"
    return site, port, plain_port, _certify(folder)


def _certify(folder):
    certificate = folder / "fullchain.pem"
    command = [require("openssl"), "req", "-x509", "-nodes", "-subj", f"/CN={HOST}"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", f"subjectAltName=DNS:{HOST},IP:127.0.0.1"]
    command += ["-keyout", folder / "privkey.pem", "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    return ssl.create_default_context(cafile=certificate)
