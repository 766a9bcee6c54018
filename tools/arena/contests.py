"""Who plays whom. The rivals' names are those of inside/roster.py."""

from dataclasses import dataclass

DEALS = 20_000


@dataclass(frozen=True)
class Contest:
    group: str
    title: str
    rival: str
    hero: str = "hard"
    rules: str = "casino"
    form: str = "limit"
    seats: int = 2
    depth: int = 100  # each stack at each deal, in big blinds
    target: int | None = 0  # the least mbb a hand; 0 asks for an interval clear of zero
    thrift: int = 1  # a costly contest plays that many times fewer deals
    label: str = ""  # tells apart those of a group that have the same rival

    @property
    def name(self) -> str:
        return f"{self.group}/{self.label or self.rival}"

    @property
    def open_ended(self) -> bool:
        """A best response plays on until its interval is narrow or its time is up."""
        return self.rival == "best-response"


_SIMPLE = (
    ("always calls", "caller", 1_000),
    ("always raises", "raiser", 2_500),
    ("random", "random", 1_100),
    ("plain equity against pot odds", "equity", 500),
    ("rlcard's limit-holdem-rule-v1", "rlcard", 700),
)
_AGAINST_A_REVISION = (("limit", 2), ("limit", 6), ("no-limit", 2), ("no-limit", 6))
GROUPS = {
    "limit": "Hard, heads-up limit, Casino rules",
    "399": "Hard, heads-up, 399 rules",
    "levels": "The levels, limit, Casino rules",
    "seven": "Seven-handed limit, Casino rules",
    "no-limit": "Hard, heads-up no-limit, 100 big blinds",
    "no-limit-levels": "The levels, heads-up no-limit",
    "tricks": "Hard against tricks, heads-up limit",
    "revision": "Hard against the hard of another revision",
}
CONTESTS = (
    *(Contest("limit", title, rival, target=target) for title, rival, target in _SIMPLE),
    *(Contest("399", title, rival, rules="399", thrift=4) for title, rival, _ in _SIMPLE),
    Contest("levels", "hard against normal", "normal"),
    Contest("levels", "normal against easy", "easy", hero="normal", thrift=2),
    Contest("seven", "hard among six normals", "normal", seats=7, thrift=4),
    Contest("no-limit", "always all in", "all-in", form="no-limit", thrift=2),
    Contest("no-limit", "bets the pot when checked to", "pot-bettor", form="no-limit", thrift=2),
    Contest(
        "no-limit", "a local best response", "best-response", form="no-limit", target=-400, thrift=4
    ),
    Contest("no-limit-levels", "hard against normal", "normal", form="no-limit", thrift=2),
    Contest("no-limit-levels", "normal against easy", "easy", "normal", form="no-limit", thrift=4),
    Contest("tricks", "raises every flop", "flop-raiser", thrift=4),
    Contest("tricks", "check-raises every turn", "check-raiser", thrift=4),
    Contest("tricks", "bets only strong hands", "only-strong", thrift=4),
    Contest("tricks", "never pays a blind (399 rules)", "miser", rules="399", thrift=4),
    Contest("tricks", "a local best response", "best-response", target=-100, thrift=4),
    *(
        Contest(
            "revision",
            f"{seats} seats at {form}",
            "revision",
            form=form,
            seats=seats,
            target=None,
            thrift=seats,
            label=f"{form}-{seats}",
        )
        for form, seats in _AGAINST_A_REVISION
    ),
)
