from perceptron_lecture.data_request import DataRequest
from perceptron_lecture.table_run import load_table
from production.cache.store import open_cache


def test_a_table_keeps_the_identity_that_released_output_folders_know_it_by(tmp_path):
    (path := tmp_path / "table.csv").write_bytes(b"x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n")
    with open_cache() as cache:
        plain, skipping = (
            load_table(DataRequest(path, skip_incomplete=skip), cache, reuse=True).identity
            for skip in (False, True)
        )
    assert plain == "38e09ff996c1820dfdc2ecf761bd1590" != skipping
