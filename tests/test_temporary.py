import os
import subprocess
import sys

import pytest

from failmap.temporary import TemporaryFolder


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder")
def test_a_later_process_removes_a_killed_ones_folder_and_spares_a_live_ones(tmp_path):
    start = f"import os; from failmap.temporary import TemporaryFolder; made = TemporaryFolder({str(tmp_path)!r})\n"
    (tmp_path / "theirs").mkdir()
    with TemporaryFolder(tmp_path) as live:
        subprocess.run([sys.executable, "-c", start + "os.mkdir(made.path + '/closed', 0); os.kill(os.getpid(), 9)"])
        assert len(os.listdir(tmp_path)) == 3
        subprocess.run([sys.executable, "-c", start + "made.remove()"], check=True)
        assert set(os.listdir(tmp_path)) == {"theirs", os.path.basename(live)}
    assert os.listdir(tmp_path) == ["theirs"]
