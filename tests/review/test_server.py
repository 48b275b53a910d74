import io
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import numpy as np
import pytest
import requests
from PIL import Image

from cluster_curriculum.errors import UserError
from cluster_curriculum.review.server import create_app, running

KEEP = {"row": 0, "mark": "keep"}


def test_a_thumbnail_is_the_packed_image(review):
    response = requests.get(f"{review.url}images/7.png")
    np.testing.assert_array_equal(Image.open(io.BytesIO(response.content)), review.images[7])
    assert requests.get(f"{review.url}images/200.png").status_code == 404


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
    for path in ["", "api/view", "images/0.png"]:
        assert requests.get(review.url + path, headers=headers).status_code == 403
    response = requests.post(f"{review.url}api/mark", json=KEEP, headers=headers)
    assert response.status_code == 403
    assert not review.file.exists()


def test_a_form_cannot_undo(review):
    review.session.mark(0, True)
    assert requests.post(f"{review.url}api/undo", data={"a": "b"}).status_code == 415
    assert review.saved() == {"dog/0.png": True}


@pytest.mark.parametrize(
    "change", [[], {"row": 0}, KEEP | {"row": -1}, KEEP | {"row": 200}, KEEP | {"mark": "maybe"}]
)
def test_a_malformed_mark_is_refused(review, change):
    assert requests.post(f"{review.url}api/mark", json=change).status_code in (400, 404)
    assert not review.file.exists()


def test_marks_sent_together_are_all_saved(review):
    def send(row):
        requests.post(f"{review.url}api/mark", json=KEEP | {"row": row}).raise_for_status()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(send, range(16)))
    assert set(review.saved()) == set(review.paths[:16])


def test_a_busy_port_is_named(review):
    port = urlsplit(review.url).port
    app = create_app(review.session, review.images)
    with pytest.raises(UserError, match=f"port {port}"), running(app, port):
        pass
