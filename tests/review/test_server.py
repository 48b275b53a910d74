from urllib.parse import urljoin, urlsplit

import pytest
import requests

from cluster_curriculum.errors import UserError
from cluster_curriculum.review.server import create_app, running

KEEP = {"name": "dogs/0.png", "mark": "keep"}


def assert_refused(review, url, headers=None):
    for path in ["", "api/images", "previews/0", "originals/0"]:
        assert requests.get(url + path, headers=headers).status_code == 403
    assert requests.post(f"{url}api/marks", json=[KEEP], headers=headers).status_code == 403
    assert not review.file.exists()


@pytest.mark.parametrize("path", ["/", f"/{'0' * 32}/"])
def test_nothing_is_served_without_the_token(review, path):
    assert_refused(review, urljoin(review.url, path))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_sites_are_refused(review, headers):
    assert_refused(review, review.url, headers)


@pytest.mark.parametrize("changes", [KEEP, [{"name": "dogs/0.png"}], [KEEP | {"mark": "maybe"}]])
def test_a_malformed_mark_is_refused(review, changes):
    assert requests.post(f"{review.url}api/marks", json=changes).status_code == 422
    assert not review.file.exists()


def test_a_row_beyond_the_last_is_not_found(review):
    for path in ["previews/200", "originals/200", "api/details/200", "api/images?like=200"]:
        assert requests.get(review.url + path).status_code == 404


def test_a_busy_port_is_named_unless_another_will_do(review):
    port, app = urlsplit(review.url).port, create_app(review.views)
    with pytest.raises(UserError, match=f"port {port}"), running(app, port):
        pass
    with running(app, port, 0) as url:
        assert requests.get(url).ok
