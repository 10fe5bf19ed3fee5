import socket
import stat
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests
from konsil.cli.web import app, server, uploads


def outsider(address, method="GET", **options):
    with requests.Session() as session:
        session.trust_env = False
        return session.request(method, address, **options)


def csrf(visitor):
    return visitor.page.select_one("[name=csrf]")["value"]


def test_nobody_gets_in_without_the_token(visitor, address, begin_hives):
    question, root = begin_hives(visitor).url, urlsplit(visitor.home).path
    for place in (address[:-1], address.partition("?")[0], visitor.home, question, f"{visitor.home}static/pages.js"):
        refused = outsider(place, cookies={"konsil": "guess"})
        assert refused.status_code == 403
        assert root not in refused.text
    assert outsider(visitor.home, "POST", data={"plan": "start", "csrf": csrf(visitor)}).status_code == 403


def test_the_cookie_goes_to_no_other_server_of_this_computer(visitor, address):
    (cookie,) = visitor.session.cookies
    assert cookie.path == urlsplit(visitor.home).path != "/"
    assert cookie.has_nonstandard_attr("HttpOnly")
    assert urlsplit(address).hostname == "127.0.0.1"


def test_another_name_for_this_computer_is_refused(visitor, address):
    host = {"Host": f"elsewhere.example:{urlsplit(address).port}"}
    assert outsider(address, headers=host, allow_redirects=False).status_code == 403
    assert outsider(visitor.home, headers=host, cookies=dict(visitor.session.cookies)).status_code == 403
    assert outsider(visitor.home, cookies=dict(visitor.session.cookies)).status_code == 200


def test_a_form_from_elsewhere_is_refused(visitor):
    form, post = {"plan": "start", "csrf": csrf(visitor)}, visitor.session.post
    assert post(visitor.home, {"plan": "start"}).status_code == 403
    assert post(visitor.home, form | {"csrf": "ä"}).status_code == 403
    assert post(visitor.home, form, headers={"Origin": "http://127.0.0.1:1"}).status_code == 403
    assert post(visitor.home, form).status_code == 200


def test_a_page_may_load_nothing_from_elsewhere_and_is_not_stored(visitor):
    headers = visitor.session.get(visitor.home).headers
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_no_path_is_taken_from_a_request(visitor, begin_hives, to_result, own_plan, tmp_path):
    (secret := tmp_path / "secret.csv").write_text("Hive,code\nRoof,1234\n")
    post, token = visitor.session.post, csrf(visitor.visit(""))
    assert post(visitor.home, {"plan": str(tmp_path / "hives.yaml"), "csrf": token}).status_code == 404
    page = post(
        visitor.home, {"plan": "start", "csrf": token}, files={"file": ("../../../out.csv", own_plan.read_bytes())}
    )
    assert [path.parent.name for path in tmp_path.rglob("out.csv")] == ["files"]
    join = {"csrf": token, "version": 1, "verb": "join", "file": str(secret), "column": "Hive"}
    assert "Please give a file" in post(f"{page.url}/steps", join).text
    case = to_result(begin_hives(visitor)).press("Close the case").url.removesuffix("report")
    for name in ("..%2F..%2Fsecret.csv", "..%5C..%5Csecret.csv", ".lock"):
        assert visitor.session.get(f"{case}files/{name}").status_code == 404


def test_a_file_over_the_limit_is_refused(serving, visitor_at, monkeypatch, tmp_path):
    monkeypatch.setattr(app, "MAX_REQUEST_BYTES", 1000)
    (large := tmp_path / "large.csv").write_text("a,b\n" + "1,2\n" * 300)
    with serving() as address, visitor_at(address) as visitor:
        assert visitor.upload(large).problem == uploads.TOO_LARGE
        assert visitor.last.status_code == 413


def test_the_report_of_a_strangers_case_brings_no_script_and_no_form(visitor, begin_hives, to_result, cases):
    to_result(begin_hives(visitor)).press("Close the case")
    extra = '<script>x()</script><form action="/"></form>'
    extra += '<a href="//a.example" onclick="x()" style="position:fixed">Look</a>'
    report = cases()[0] / "report.html"
    report.write_bytes(report.read_bytes().replace(b"</h1>", b"</h1>" + extra.encode()))
    shown = visitor.visit(visitor.url).page.select_one(".sealed")
    assert not shown.select("script, form")
    assert not any(shown.find("a", string="Look").attrs.values())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permission bits.")
def test_uploads_and_the_address_lie_in_a_private_folder(visitor, address, own_plan, monkeypatch):
    visitor.upload(own_plan)
    (private,), opened = Path("konsil-cases").glob(".browser*"), []
    assert list(private.rglob("hives.csv"))
    assert stat.S_IMODE(private.stat().st_mode) == 0o700
    monkeypatch.setattr(server.webbrowser, "open", opened.append)
    server._open(address, private)
    assert opened == [(private / "open.html").resolve().as_uri()]
    assert address in (private / "open.html").read_text()


def test_a_port_that_is_taken_gets_a_message(konsil, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = konsil("serve", "--no-open", "--port", taken.getsockname()[1])
    assert (ran.code, "Choose another" in ran.err) == (2, True)
    assert list(tmp_path.iterdir()) == []
