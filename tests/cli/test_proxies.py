"""The proxy variables, read as curl reads them."""

import select
import socket
import socketserver
import threading

import pytest

from support.server import Server

DEAD = "127.0.0.1:1"


@pytest.mark.parametrize(
    "variables, is_used",
    [
        ({"http_proxy": "http://PROXY"}, True),
        ({"http_proxy": "PROXY"}, True),
        ({"all_proxy": "PROXY"}, True),
        ({"ALL_PROXY": "http://PROXY/"}, True),
        ({"http_proxy": "PROXY", "all_proxy": DEAD}, True),
        ({"http_proxy": "", "all_proxy": "PROXY"}, True),
        ({"HTTP_PROXY": "PROXY"}, False),
        ({"https_proxy": "PROXY"}, False),
        ({"http_proxy": "PROXY", "no_proxy": "example.org, 127.0.0.1"}, False),
        ({"http_proxy": "PROXY", "NO_PROXY": "127.0.0.0/8"}, False),
        ({"all_proxy": "PROXY", "no_proxy": "*"}, False),
        ({"http_proxy": "PROXY", "no_proxy": "0.0.1,127.0.0.10,10.0.0.0/8"}, True),
    ],
)
def test_which_proxy_is_used(user, site, install, server, variables, is_used):
    with Server(site.mirror) as proxy:
        env = {name: value.replace("PROXY", proxy.url.removeprefix("http://")) for name, value in variables.items()}
        install("cuda==12.9", env=env)
        assert (bool(proxy.requests), bool(server.requests)) == (is_used, not is_used)
        proxy.requests.clear()
        user.run(["curl", "-sf", server.url], env=env)
        assert bool(proxy.requests) == is_used


@pytest.mark.parametrize("exempt, is_used", [(".LocalHost", False), ("host", True)])
def test_a_name_is_exempt_by_whole_labels(site, install, server, exempt, is_used):
    with Server(site.mirror) as proxy:
        mirror = server.url.replace("127.0.0.1", "localhost")
        install("cuda==12.9", "--mirror", mirror, env={"http_proxy": proxy.url, "no_proxy": exempt})
        assert bool(proxy.requests) == is_used


class Socks(socketserver.BaseRequestHandler):
    """Notes whether it was given a name, and always connects to the test's own server."""

    def handle(self):
        self.request.recv(300)
        self.request.sendall(b"\5\0")
        self.server.got_names.append(self.request.recv(300)[3] == 3)
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(self.server.target) as upstream:
            peers = {self.request: upstream, upstream: self.request}
            while data := (ready := select.select(list(peers), [], [])[0][0]).recv(1 << 16):
                peers[ready].sendall(data)


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_socks(install, server, scheme):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Socks) as socks:
        socks.target, socks.got_names, socks.daemon_threads = server.server_address, [], True
        threading.Thread(target=socks.serve_forever, args=(0.02,), daemon=True).start()
        mirror = server.url.replace("127.0.0.1", "localhost")
        install("cuda==12.9", "--mirror", mirror, env={"all_proxy": f"{scheme}://127.0.0.1:{socks.server_address[1]}"})
        socks.shutdown()
    assert socks.got_names == [scheme == "socks5h"] * len(server.requests)


@pytest.mark.parametrize("proxy", [f"socks4://me:s3cret@{DEAD}", f"https://{DEAD}", "http://", "127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_never_bypassed(install, server, proxy):
    answer = install("cuda==12.9", env={"http_proxy": proxy}, code=2)
    assert answer.ids == ["bad-proxy"] and not server.requests and "s3cret" not in str(answer)
