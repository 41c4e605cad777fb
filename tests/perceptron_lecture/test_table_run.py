from perceptron_lecture.data_request import DataRequest, run_on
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


def test_a_run_that_its_scale_makes_long_comes_with_the_standardised_one(tmp_path):
    (far := tmp_path / "far.csv").write_text("a,b,y\n20,15,0\n22,18,0\n30,24,1\n33,25,1\n")
    (near := tmp_path / "near.csv").write_text("a,b,y\n3,3,1\n4,3,1\n1,1,0\n")
    long, short = (run_on(DataRequest(path), compare=True) for path in (far, near))
    asked = run_on(DataRequest(far, standardize=True), compare=True)
    assert long.trace.updates > 30 * long.standardized.updates
    assert long.standardized.weights.tolist() == asked.trace.weights.tolist()
    assert short.standardized is asked.standardized is None
