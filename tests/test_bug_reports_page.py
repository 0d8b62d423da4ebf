"""The page of public bug reports names real cases, and its figures count its table."""

import re
from pathlib import Path

from padspec.spec.tiers import in_tier

PAGE = (Path(__file__).parents[1] / "docs/bug-reports.md").read_text()
ROWS = re.findall(r"^\| \[[^]]+\]\((\S+)\) \|[^|]+\| (quick|full|missed) \| ([^|]+) \|", PAGE, re.MULTILINE)


def test_each_catching_case_is_in_the_tier_that_its_row_claims(features):
    claims = {(text.strip("`"), tier) for _, tier, text in ROWS if tier != "missed"}
    named = {case_id for case_id, _ in claims}
    items = [item for feature in features for item in feature.items if any(case.id in named for case in item.cases)]
    tiers = {case.id: tier for tier in ("full", "quick") for item in items for case in in_tier(item, tier)}
    assert claims == {(case_id, tiers.get(case_id)) for case_id in named}


def test_the_figures_count_the_table():
    tiers = [tier for _, tier, _ in ROWS]
    quick = tiers.count("quick")
    full = quick + tiers.count("full")
    assert len({address for address, _, _ in ROWS}) == len(ROWS) == 20
    assert f"the full tier catches {full} of 20, and the quick tier catches {quick} of 20" in PAGE
