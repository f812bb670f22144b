import base64
import hashlib
import json
import resource
import signal
import threading
import time

import pytest

from support.server import Server


def on_cublas(server, fault, times=10**6):
    server.fault = lambda request: (
        "libcublas" in request.path and len(server.offsets("libcublas")) <= times and fault(request)
    )


def assert_nothing_half_installed(user):
    assert not user("list").ours
    assert not list(user.data.glob("toolkits/*")) + list(user.data.glob("store/*.partial"))
    assert not (user.home / ".bashrc").exists()


def test_several_files_come_at_once(install, server):
    together = threading.Barrier(3, timeout=30)
    server.fault = lambda _: together.wait() is None
    install("cuda==12.9")
    assert not together.broken


def test_a_download_that_keeps_breaking_is_resumed(install, server):
    on_cublas(server, lambda request: request.send_file(only=100_000))
    install("cuda==12.9")
    # The bytes that arrive together with a break may be lost, so the exact offsets vary.
    offsets = server.offsets("libcublas")
    assert offsets == sorted(offsets) and offsets[-1] > 500_000


def test_a_server_that_ignores_range_is_survived(install, server):
    on_cublas(
        server,
        lambda request: (
            request.answer(200, request.file.read_bytes()) if request.offset else request.send_file(only=1000)
        ),
    )
    install("cuda==12.9")
    assert [offset for offset in server.offsets("libcublas") if offset] == [1000]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_asked_again(install, server, status):
    on_cublas(server, lambda request: request.answer(status, b"busy"), times=2)
    install("cuda==12.9")
    assert len(server.offsets("libcublas")) == 3


def test_redirects_are_followed_but_not_for_ever(user, site, install, server):
    on_cublas(server, lambda request: request.answer(302, Location=request.path))
    assert "redirect" in install("cuda==12.9", code=1).finding("download-failed")["message"]
    with Server(site.mirror) as other:
        server.fault = lambda request: request.answer(301, Location=other.url + request.path)
        install("cuda==12.9")
        assert other.offsets("libcublas") == [0]


def test_credentials_are_used_and_never_kept(user, install, server):
    expected = "Basic " + base64.b64encode(b"me:s3cret").decode()
    server.fault = lambda request: (
        request.headers["Authorization"] != expected and request.answer(401, WWW_Authenticate='Basic realm="x"')
    )
    answer = install("cuda==12.9", "--mirror", server.url.replace("//", "//me:s3cret@"))
    assert "s3cret" not in json.dumps(answer) + answer.stderr
    assert not [path for path in user.home.rglob("*") if path.is_file() and b"s3cret" in path.read_bytes()]


def test_a_wrong_checksum_is_retried_once_and_shows_both_hashes(user, site, install, server):
    good = site.cublas.read_bytes()
    site.cublas.write_bytes(good[::-1])
    message = install("cuda==12.9", code=1).finding("checksum-mismatch")["message"]
    for expected in (site.cublas.name, hashlib.sha256(good).hexdigest(), hashlib.sha256(good[::-1]).hexdigest()):
        assert expected in message
    assert server.offsets("libcublas") == [0, 0]
    assert_nothing_half_installed(user)


def test_one_bad_copy_is_forgiven(install, server):
    on_cublas(server, lambda request: request.answer(200, request.file.read_bytes() + b"more"), times=1)
    assert install("cuda==12.9")["changed"]


def test_a_login_page_is_called_by_its_name(install, server):
    on_cublas(server, lambda request: request.answer(200, b"<html>Please log in</html>"))
    assert "web page" in install("cuda==12.9", code=1).finding("download-failed")["message"]


def test_a_dead_server_or_a_missing_file_is_a_clear_error(user, site, install, server):
    assert (
        "127.0.0.1:1/"
        in install("cuda==12.9", "--mirror", "http://127.0.0.1:1", code=1).finding("download-failed")["message"]
    )
    site.cublas.unlink()
    assert "404" in install("cuda==12.9", code=1).finding("download-failed")["message"]
    assert len(server.offsets("libcublas")) == 1
    assert_nothing_half_installed(user)
    assert user("clean")["ok"] and not list(user.data.glob("store/*"))


def test_ctrl_c_keeps_what_was_fetched(user, site, where, install, server):
    stopped = threading.Event()
    on_cublas(server, lambda request: request.send_file(only=300_000) and stopped.wait(60), times=1)
    process = user.start([user.program, "install", "cuda==12.9", *where, "--json"])
    part = user.data / f"cache/{hashlib.sha256(site.cublas.read_bytes()).hexdigest()}.part"
    while not part.exists() or part.stat().st_size < 300_000:
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert json.loads(process.communicate()[0])["findings"][0]["id"] == "cancelled" and process.returncode == 130
    stopped.set()
    assert_nothing_half_installed(user)
    install("cuda==12.9")
    assert server.offsets("libcublas") == [0, 300_000]


def test_free_space_is_checked_before_any_download(site, install, server):
    manifest = site.catalog / "cuda/redistrib_12.9.1.json"
    manifest.write_text(manifest.read_text().replace('"size": "', '"size": "9999999999'))
    assert install("cuda==12.9", code=1).ids == ["disk-space"] and not server.requests


@pytest.mark.parametrize("from_folder", [False, True], ids=["downloading", "unpacking"])
def test_a_failed_write_names_the_file(user, site, install, from_folder):
    mirror = ("--mirror", site.mirror) if from_folder else ()
    answer = install(
        "cuda==12.9", *mirror, code=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000,) * 2)
    )
    assert ("big.a" if from_folder else ".part") in answer.finding("write-failed")["message"]
    assert_nothing_half_installed(user)


def test_a_really_full_disk_leaves_nothing_half_installed(user, install, namespace):
    small = user.home / "small"
    small.mkdir()
    script = f'mount -t tmpfs -o size=900k none {small} && "$@"; code=$?; ls {small} >&2; exit $code'
    options = {"wrapper": [*namespace("--mount"), "sh", "-c", script, "sh"], "code": 1}
    assert install("cuda==12.9", "--prefix", small / "cuda", **options).ids == ["disk-space"]
    answer = install("cuda==12.9", "--prefix", small / "cuda", "--ignore", "disk-space", **options)
    assert "No space left" in answer.finding("write-failed")["message"] and "cuda" not in answer.stderr.splitlines()
    assert_nothing_half_installed(user)


def test_a_break_that_looks_like_the_end_is_resumed(install, server):
    on_cublas(server, lambda request: request.answer(200, request.file.read_bytes()[:200_000]), times=1)
    install("cuda==12.9")
    assert server.offsets("libcublas") == [0, 200_000]


def test_a_stalled_download_is_given_up_and_resumed(install, server):
    released = threading.Event()
    on_cublas(server, lambda request: request.send_file(only=1000) and released.wait(300), times=1)
    install("cuda==12.9")
    released.set()
    assert server.offsets("libcublas") == [0, 1000]


def test_a_file_that_changes_midway_is_fetched_afresh(site, install, server):
    good = site.cublas.read_bytes()
    on_cublas(server, lambda request: request.answer(200, good[::-1][:1000]), times=1)
    install("cuda==12.9")
    assert server.offsets("libcublas") == [0, 1000, 0]


def test_an_endless_body_is_cut_off(user, install, server):
    def endless(request):
        request.answer(200, **{"Content-Length": 1 << 50})
        while True:
            request.wfile.write(bytes(1 << 16))

    on_cublas(server, endless)
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000,) * 2)}
    assert "checksum-mismatch" in install("cuda==12.9", code=1, **limit).ids
    assert_nothing_half_installed(user)


def test_a_certificate_must_be_trusted(user, site, install):
    with Server(site.mirror, user.certificate()) as server:
        answer = install("cuda==12.9", "--mirror", server.url, env={"no_proxy": "127.0.0.1"}, code=1)
        assert "certificate is not trusted" in answer.finding("download-failed")["message"] and not server.requests
        install("cuda==12.9", "--mirror", server.url, env={"no_proxy": "127.0.0.1", "SSL_CERT_FILE": "cert"})


@pytest.mark.parametrize("password, code", [("s3cret%40", 0), ("s3cret-typo", 1)])
def test_a_proxy_gets_its_password_and_nothing_else_does(user, site, install, password, code):
    expected = "Basic " + base64.b64encode(b"me:s3cret@").decode()
    with Server(site.mirror) as proxy:
        proxy.fault = lambda request: (
            request.headers["Proxy-Authorization"] != expected
            and request.answer(407, Proxy_Authenticate='Basic realm="x"')
        )
        answer = install("cuda==12.9", env={"http_proxy": proxy.url.replace("//", f"//me:{password}@")}, code=code)
    assert code == 0 or "407" in answer.finding("download-failed")["message"]
    assert "s3cret" not in json.dumps(answer) + answer.stderr
    assert not [path for path in user.home.rglob("*") if path.is_file() and b"s3cret" in path.read_bytes()]


@pytest.mark.parametrize(
    "status, page",
    [
        (200, b"<html>Log in</html>"),
        (200, b'{"error": "log in"}'),
        (200, b"Log in\n"),
        (200, b""),
        (206, b"<!DOCTYPE html>"),
    ],
)
def test_a_login_page_does_not_cost_the_partial_download(user, install, server, status, page):
    def gateway(request):
        more = {"Content_Range": f"bytes {request.offset}-"} if status == 206 else {}
        return request.answer(status, page, **more) if request.offset else request.send_file(only=300_000)

    on_cublas(server, gateway)
    assert install("cuda==12.9", code=1).ids == ["download-failed"]
    server.fault, kept = None, server.offsets("libcublas")[-1]
    install("cuda==12.9")
    assert server.offsets("libcublas")[-1] == kept > 0
