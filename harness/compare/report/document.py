"""What `compare` says, as JSON."""

from collections.abc import Sequence
from typing import Any

from harness.compare.outputs.comparison import Difference, worst_first
from harness.compare.propose.candidates import Candidate
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.luck import Certainty
from harness.compare.report.claims import cause_of, fix_of
from harness.compare.report.differences import digits_of, summary_of
from harness.compare.report.fixes import fix_document
from harness.compare.report.places import place_document

_LISTED = 1000


def document(found: Explanation) -> dict[str, Any]:
    comparison = found.comparison

    def edit(each: Candidate, certainty: Certainty = Certainty.POSSIBLE) -> dict[str, Any]:
        place = {"file": each.site.module.name, "line": each.site.line, "rule": each.rule.name}
        return {
            **place,
            "summary": cause_of(found, each, certainty),
            "fix": fix_of(found, each, certainty),
        }

    def listed(differences: Sequence[Difference]) -> list[dict[str, Any]]:
        return [
            {
                "line": d.line,
                "label": d.label,
                "values": [d.ours, d.theirs],
                "gap": d.relative,
                "visible": d.is_visible,
                "file": d.file or None,
            }
            for d in worst_first(differences)[:_LISTED]
        ]

    return {
        "verdict": found.verdict,
        "summary": summary_of(found),
        "sides": [found.script.text, found.port.text],
        "language": found.port.language,
        "compared": len(comparison.partners),
        "differing": len(comparison.differences),
        "ignored": comparison.ours.ignored + comparison.theirs.ignored,
        "digits": digits_of(found.comparison),
        "differences": listed(list(comparison.differences.values())),
        "watched": {
            name: found.places.is_tried and not why
            for name, why in zip(("first", "second"), found.places.obstacles, strict=True)
        },
        "not_watched": [why or None for why in found.places.obstacles],
        "divergences": list(map(place_document, found.places.found)),
        "fix": fix_document(found.places.fix),
        "grafts": found.places.grafts,
        "causes": [
            {
                **edit(each, finding.certainty_of(each)),
                "certainty": finding.certainty_of(each).name.lower().replace("_", " "),
                "finding": number,
                "last_bits": finding.is_rounding,
                "tested": each not in finding.untested,
                "guessed": each in finding.guesses,
                "moved": len(finding.moved),
            }
            for number, finding in enumerate(found.findings, 1)
            for each in finding.edits
        ],
        "alternatives": [list(map(edit, each)) for each in found.alternatives],
        "closest": list(map(edit, found.closest)),
        "digits_matched": round(found.evidence.total),
        "unexplained": listed(list(found.left.values())),
        "suspects": [
            {"file": s.site.module.name, "line": s.site.line, "print": s.variable}
            for s in found.suspects
        ],
        "rounding": (rounding := found.rounding)
        and {
            "within_spread": rounding.is_within,
            "ruled_out": rounding.is_ruled_out,
            "trusted_digits": rounding.digits,
            "file": rounding.site and rounding.site.module.name,
            "line": rounding.site and rounding.site.line,
        },
        "turn": found.flipped_branch and found.flipped_branch._asdict(),
        "closed_estimators": found.closed_estimators,
        "failed_rules": found.failed_rules,
        "not_searched": found.packages,
        "like_another_seed": found.is_like_another_seed,
        "absent_runtimes": found.absent_runtimes,
        "not_compared": [
            {
                "side": each.side,
                "line": each.line,
                "file": each.file or None,
                "text": each.text,
                "reason": each.reason,
                "ignore": each.ignore or None,
            }
            for each in found.omissions[:_LISTED]
        ],
        "written": {
            "both": comparison.files,
            "one_side": [sorted(each.other_files) for each in (comparison.ours, comparison.theirs)],
        },
        "obstacle": found.obstacle or None,
        "replays": found.replays,
        "out_of_budget": not found.is_whole,
        "interrupted": found.interrupted,
    }
