import pytest

from padspec.errors import PadspecError
from padspec.selection import Selection, Selector

CASE = "pad/reflect/wide:last-axis:before=4;dtype=int8;n=3;shape=[2,3]"


@pytest.mark.parametrize(
    "text",
    [
        CASE,
        "pad",
        "pad/reflect/",
        "pad/*/wide",
        "*:last-*",
        "pad/reflect/wide:corners|last-axis",
        "*:*:n=2|3;before=4..9",
        "*:*:before=-1..",
        "*:*:before=n+1..2n-2",
        "*:*:n=-before..",
        "*:*:dtype=int*;shape=[2,*",
        " pad/reflect/wide : * : n = 3; before = 4 ",
    ],
)
def test_a_selector_matches(text):
    assert Selector(text).matches(CASE)


@pytest.mark.parametrize(
    "text",
    [
        "pad/ref",
        "reflect",
        "pad:last-axis",
        "pad/reflect/wide:last",
        "*:*:n=4..",
        "*:*:before=..n",
        "*:*:before=m..",
        "*:*:before=dtype..",
        "*:*:dtype=0..",
        "*:*:after=*",
        "*:*:dtype=int?*",
        "*:*:n=3;before=5",
    ],
)
def test_a_selector_does_not_match(text):
    assert not Selector(text).matches(CASE)


@pytest.mark.parametrize("text", ["", ":x", "pad:n=3", "pad:*:n", "pad:*:n=", "pad:*:n=1;n=2", "pad:*:n=1,m=2"])
def test_what_is_not_a_selector(text):
    with pytest.raises(PadspecError, match="is not a selector"):
        Selector(text)


def test_exclusion_wins():
    selection = Selection.parse(["pad", "insert"], ["*:*:n=3"])
    assert [selection.matches(case) for case in (CASE, "insert:x", "pad2d:x")] == [False, True, False]
