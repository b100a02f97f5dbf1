"""The hosting page's nginx configuration, against real nginx: TLS and a sub-path, on loopback."""

import os
import re
import shutil
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest

from tests.browser.support import free_port

GUIDE = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
NAME = "games.example.org"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def start_nginx(folder, port, upstream):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME}".split()
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    site = re.sub(r"\S+fullchain.pem", str(certificate), re.sub(r"\S+privkey.pem", str(key), site))
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {paths} {site} }}"
    )
    return subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"])


@pytest.fixture
def proxy(tmp_path):
    if not shutil.which("nginx"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs nginx on PATH")
    port, upstream = free_port(), free_port()
    options = re.search(r"ExecStart=\S+ (.*)", GUIDE)[1].split()
    command = [sys.executable, "-m", "wordgames", *options, "--port", str(upstream)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as server,
        start_nginx(tmp_path, port, upstream) as nginx,
    ):
        server.stdout.readline()
        trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        trust.check_hostname = False
        connection = HTTPSConnection("127.0.0.1", port, context=trust)
        for _ in range(200):
            with suppress(ConnectionRefusedError):
                connection.connect()
                break
            time.sleep(0.05)
        yield connection
        connection.close()
        server.terminate()
        nginx.terminate()


def test_case_behind_nginx_with_tls_and_a_sub_path(proxy):
    def call(path, body=None, origin=f"https://{NAME}"):
        headers = {"Host": NAME, "Origin": origin, "Content-Type": "application/json"}
        proxy.request("POST" if body else "GET", path, body, headers)
        answer = proxy.getresponse()
        return answer.status, answer.headers, answer.read().decode(errors="replace")

    status, _, page = call("/games/")
    addresses = re.findall(r'(?:href|src)="(/[^"#]*)', page)
    assert status == 200
    assert len(addresses) > 5
    assert {call(address)[0] for address in addresses} == {200}
    status, headers, _ = call("/games/api/rounds", '{"game": "trimtram"}')
    assert status == 200
    assert all(part in headers["Set-Cookie"] for part in ("Secure", "Path=/games"))
    assert call("/games/api/rounds", '{"game": "trimtram"}', "https://example.com")[0] == 403
