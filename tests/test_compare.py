"""`padspec compare`."""

import re

from report_runs import interrupted, runs_fixture, saved_fixture  # noqa: F401

from padspec.report.compare import compare


def sections(text):
    """The features under each heading."""
    parts = re.split(r"\n(.*) \(.*\)\n=+", text)
    return {
        title: re.findall(r"^(\S+), \d+ case", body, re.M) for title, body in zip(parts[1::2], parts[2::2], strict=True)
    }


def test_silent_differences_come_first_then_what_only_one_supports(runs):
    text = compare(runs["narrow"], runs["sound"])
    assert list(sections(text).items()) == [
        ("Silently different: no error, another answer", ["pad/wrap/crop"]),
        ("Only narrow supports", []),
        ("Only sound supports", ["pad/reflect/widths", "pad/edge/basics"]),
    ]
    assert "pad/wrap/crop:one:n=3" in text and "pad-first: The pad comes first." in text
    assert "(narrow: up to width n-1)" in text and "pad/reflect/widths:all:n=3;w=3" in text
    assert "\x1b" not in text


def test_a_wrong_answer_is_silent_against_a_pass_and_a_crash_is_not(runs):
    found = sections(compare(runs["faulty"], runs["sound"]))
    assert list(found.values())[:3] == [
        ["pad/reflect/rows", "pad/reflect/widths", "pad/wrap/crop"],
        [],
        ["pad/edge/basics"],
    ]
    assert list(sections(compare(runs["faulty"], runs["narrow"])).values())[3] == [
        "pad/reflect/widths",
        "pad/edge/basics",
    ]


def test_a_run_does_not_differ_from_itself(runs):
    text = compare(runs["narrow"], runs["narrow"] | {})
    assert "20 cases compared, 20 alike" in text and not any(sections(text).values())


def test_what_was_not_measured_is_neither_alike_nor_different(runs):
    assert "0 cases compared" in compare(runs["broken"], runs["sound"])
    text = compare(interrupted(runs["sound"]), runs["narrow"])
    assert "incomplete" in text and "not compared: 16 cases" in text and "pad/wrap/crop" not in text


def test_the_command_runs_backends(padspec, saved):
    done = padspec("compare", "numpy", f"{saved}/mine.py:Faulty", "--select", "pad/reflect/basics", "--tier", "quick")
    assert done.returncode == 0, done.stderr
    assert next(iter(sections(done.stdout).values())) == ["pad/reflect/basics"]
    assert "behaves as symmetric" in done.stdout


def test_the_command_takes_saved_runs_of_one_backend_each(padspec, saved):
    results = saved / "out" / "results"
    done = padspec("compare", results / "sound-1.9.json", results / "sound-1.10.json", "--select", "*/rows")
    assert done.stdout.startswith("sound 1.9 against sound 1.10: 1 case compared, 0 alike"), done.stderr
    done = padspec("compare", saved / "out", "numpy")
    assert done.returncode == 2 and "holds several runs" in done.stderr
