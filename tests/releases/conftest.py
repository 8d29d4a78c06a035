import tarfile

import pytest

from tests.support.processes import ROOT

ARCHIVES = sorted((ROOT / "tests/data/releases").glob("*.tar.xz"))


@pytest.fixture(
    scope="session", params=ARCHIVES, ids=lambda path: path.name.removesuffix(".tar.xz")
)
def release(request, tmp_path_factory):
    """A folder with what `capture.py` kept of one release."""
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(request.param) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder)
    return folder
