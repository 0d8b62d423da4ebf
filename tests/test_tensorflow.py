from one_worker import check, examine


def test_eager_mode_has_each_check_and_operator():
    expected = {
        "pad/symmetric/basics": "pass",
        "pad/reflect/gradient:sums|weighted": "pass",
        "pad/gradient/second-order:fill-drops-out": "pass",
        "pad/unknown/shape:rows": "pass",
        "pad/constant/ranks:scalar": "pass",
        "pad/dtype/string": "pass",
        "pad2d/nhwc:four-different-sides": "pass",
        "implicit/conv-same:odd-cell-after": "pass",
        "implicit/transposed-same:odd-cell-off-the-end": "pass",
        "implicit/pool-same:padding-never-wins|padding-is-not-counted": "pass",
        "graph/batch-and-channels:batch-before-conv": "pass",
        "pad/values/signed-zero:negative-fill": "wrong",
        "pad/constant/crop": "refused",
        "pad/edge/basics": "absent",
        "pad/gradient/fill:widths": "absent",
        "pad/memory/alias": "absent",
        "pad/memory/layouts": "absent",
    }
    verdicts, _ = examine("tensorflow", list(expected))
    assert verdicts == {text: {verdict} for text, verdict in expected.items()}


def test_a_graph_loses_the_batch_padding_and_its_scripts_agree():
    scripts = check(
        "tensorflow-graph",
        passes=[
            "pad/symmetric/basics:two-by-three",
            "pad/symmetric/gradient:sums",
            "pad/gradient/second-order:fill-drops-out",
            "pad/unknown/shape:rows",
            "pad/unknown/free:rows",
            "pad/unknown/inferred:rows",
            "pad/dtype/string:long-fill",
            "pad2d/constant:four-different-sides",
            "implicit/transposed-same:odd-cell-off-the-end",
            "graph/other-neighbours:slice-keeps-some-fill",
        ],
        wrong=["graph/batch-and-channels:batch-before-conv"],
    )
    assert all("tf.function" in script for script in scripts.values())
